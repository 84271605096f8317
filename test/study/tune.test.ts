import { expect, test } from 'vitest';
import { parseScenario, sweep, tune, tuneReport } from '../../dist/index.js';
import { rateInterval } from '../../src/stats/intervals.js';
import { Sureness } from '../../src/study/sureness.js';
import { planTune } from '../../src/study/tune.js';
import { scenarioOf } from '../support/scenarios.js';
import { mirror, played } from '../support/studies.js';

test('wide intervals leave a rate out no more often than their part of the risk, by the binomial', () => {
  for (const claims of [10, 5000]) {
    const sureness = new Sureness(claims);
    for (const fights of [150, 1200]) {
      const wide = Array.from({ length: fights + 1 }, (_, count) =>
        sureness.widenRate(rateInterval(count / fights, fights)),
      );
      for (const rate of [0.0002, 0.001, 0.004, 0.01, 0.02, 0.03, 0.05, 0.1, 0.2, 0.35]) {
        let [chance, above, below] = [(1 - rate) ** fights, 0, 0];
        wide.forEach(({ low, high }, count) => {
          if (low > rate) above += chance;
          if (high < rate) below += chance;
          chance *= (((fights - count) / (count + 1)) * rate) / (1 - rate);
        });
        expect(Math.max(above, below), `${rate} of ${fights}`).toBeLessThan(0.05 / claims);
      }
    }
  }
});

test('on 100 points with two regions that work, it agrees with a sweep, and plays a quarter of the fights allowed', async () => {
  // A fight is short when either of them is much the better.
  const scenario = parseScenario({
    name: 'mirror',
    text: JSON.stringify(mirror('core', { goals: ['duration.mean < 13'] })),
  });
  const vary = ['combatants.ann.traits.melee=0..19', 'combatants.bea.traits.melee=8..12'];
  const options = { vary, fights: 20_000, workers: 1 };
  const [tuned, swept] = [await tune(scenario, options), await sweep(scenario, { ...options, fights: 600 })];

  expect(tuned.played).toBeLessThanOrEqual((100 * 20_000) / 4);
  expect(tuned.ranges.filter(({ params }) => params['combatants.bea.traits.melee'] === 10)).toMatchObject([
    { from: 0 },
    { to: 19 },
  ]);
  tuned.points.forEach(({ outcome, seed, params }, i) => {
    const { verdict, value, low, high } = swept.goals[i];
    const isBorderline = Math.abs(value - 13) < high - low;
    if (!isBorderline) expect(outcome, JSON.stringify(params)).toBe(verdict === 'met' ? 'works' : 'fails');
    if (outcome === 'works') expect(seed).toBe(tuned.freshSeed);
  });
  expect(tuneReport.summary(scenario, tuned)).toMatch(/ann.traits.melee 0 to \d+, with bea.traits.melee 8\n/);
  expect(tuned.freshSeed).not.toBe(tuned.seed);
  expect(tuned.picks).toMatchObject([{ outcome: 'works', verdicts: [{ fights: 20_000 }] }]);
});

test('where nothing works, it gives the nearest misses and only the goals that conflict', async () => {
  const goals = ['stalemate < 50%', 'red.win > 75%', 'red.win < 35%'];
  const vary = ['combatants.ann.qualities.Sword=poor..epic'];
  const tuned = await played(planTune(scenarioOf(mirror('pdq-exalted')), { vary, goals, fights: 1500 }));
  expect(tuned.ranges).toEqual([]);
  expect(tuned.conflict.map(({ text }) => text)).toEqual(goals.slice(1));
  expect(tuned.picks).toHaveLength(3);
  expect(tuned.picks[0].params).toEqual({ 'combatants.ann.qualities.Sword': 'expert' });
});

test('a figure that lies on its bound is too close to call, and makes no conflict', async () => {
  // They never strike at once in PDQ, so each of two twins wins exactly half.
  const options = { vary: ['rules.pdq.dice=1..10'], goals: ['red.win > 50%'], fights: 1500 };
  const { points, conflict } = await played(planTune(scenarioOf(mirror('pdq-exalted')), options));
  expect(new Set(points.map(({ outcome }) => outcome))).toEqual(new Set(['too close to call']));
  expect(conflict).toEqual([]);
});

test('a goal may bind one variant, and then no other is played', async () => {
  const scenario = scenarioOf(mirror(['core', 'rocket-tag']));
  const vary = ['rules.health.multiplier=1,9'];
  const plan = planTune(scenario, { vary, goals: ['Rocket Tag: duration.p50 <= 40'], fights: 500 });
  expect(plan.lineups.flat().map(({ name }) => name)).toEqual(['rocket-tag', 'rocket-tag']);
  expect((await played(plan)).ranges).toMatchObject([{ from: 1, to: 1 }]);
  expect(() => planTune(scenario, { vary })).toThrow('There is no goal');
});

test('a goal about a figure that never arises is not met', async () => {
  const scenario = scenarioOf(mirror('core', { sides: { red: ['ann'] } }));
  const options = { vary: ['rules.health.multiplier=1,2'], goals: ['ann.hitRate < 100%'], fights: 10 };
  expect((await played(planTune(scenario, options))).ranges).toEqual([]);
});
