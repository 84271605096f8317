/** How often a 95% interval holds a value that is known exactly. */
import { describe, expect, test } from 'vitest';
import { run } from '../../dist/index.js';
import { meanInterval, rateInterval } from '../../src/stats/intervals.js';
import { freeForAll, scenarioOf } from '../support/scenarios.js';
import { hunt, truthOf } from './hunt.js';

const SEEDS = 2000;

/** With the built library, which is several times quicker than the sources are under the test runner. */
async function runsOf(scenario, fights, seeds = SEEDS) {
  const runs = [];
  for (let seed = 1; seed <= seeds; seed++) runs.push(await run(scenario, { fights, seed }));
  return runs;
}

const covers = ({ low, high }, truth) => low <= truth && truth <= high;

function coverageOf(runs, kind, variant, name, truth) {
  const isIt = (row) => row.variant === variant && name === (row.subject ? `${row.subject}.${row.metric}` : row.metric);
  return runs.filter((results) => covers(results[kind].find(isIt), truth)).length / runs.length;
}

describe('through the engine', { timeout: 300_000 }, () => {
  test('on runs of 100 fights', async () => {
    const cases = {
      baseline: { targetNumber: 7, ticks: 6 },
      // One fight in 150 is still a stalemate, and no percentile is at the limit.
      easier: { targetNumber: 6, ticks: 14 },
    };
    const runs = await runsOf(hunt(cases), 100);
    const expectCoverage = (kind, variant, name, most) => {
      const truth = truthOf(cases[variant])[name] - (kind === 'differences' ? truthOf(cases.baseline)[name] : 0);
      const coverage = coverageOf(runs, kind, variant, name, truth);
      expect.soft(coverage, `${kind}: ${variant} ${name}`).toBeGreaterThanOrEqual(0.93);
      expect.soft(coverage, `${kind}: ${variant} ${name}`).toBeLessThanOrEqual(most);
    };

    const [rate, ratio] = ['a.win', 'hunter.hitRate'];
    const means = ['duration.mean', 'hunter.damageDealt.mean'];
    const groups = ['prey.down', 'prey.damageTaken.mean'];
    for (const name of [rate, ratio, ...means, ...groups]) {
      expectCoverage('rows', 'baseline', name, 0.97);
      expectCoverage('differences', 'easier', name, 0.97);
    }
    for (const name of ['duration.p10', 'duration.p50', 'duration.p90']) {
      expectCoverage('rows', 'easier', name, 1);
      expectCoverage('differences', 'easier', name, 1);
    }
    for (const rare of ['stalemate', 'a.win', 'prey.down']) expectCoverage('rows', 'easier', rare, 1);
  });

  test('where few fights differ, but by much', async () => {
    // Each hit is 10 levels. One fight in 150 outlasts the first limit, and under the second all three always fall.
    const [short, long] = [14, 99].map((ticks) => ({ targetNumber: 6, ticks }));
    const truth = 30 * (1 - truthOf(short)['prey.down']);
    const runs = await runsOf(hunt({ short, long }, 27), 100, 200);
    expect(coverageOf(runs, 'differences', 'long', 'hunter.damageDealt.mean', truth)).toBeGreaterThanOrEqual(0.93);
  });

  test('where hits are rare and large', async () => {
    // Two dice reach 4 successes once in 100 rolls, and 28 dice of damage then deal 11.2 levels.
    const a = { stats: { joinBattle: 60, attack: 2, damage: 27 }, weapon: { speed: 7 } };
    const b = { stats: { attack: 0, dodgeDV: 3 }, traits: { stamina: 0 }, weapon: { speed: 7 } };
    const scenario = scenarioOf(freeForAll({ a, b }, 'core', { limits: { ticks: 1 } }));
    expect(coverageOf(await runsOf(scenario, 150), 'rows', 'core', 'b.damageTaken.mean', 0.112)).toBeGreaterThanOrEqual(
      0.93,
    );
  });
});

describe('summed over every count that a run can give', () => {
  /** The chance of each count up to 100, which is all but certain to be enough. */
  function binomial(trials, rate) {
    const odds = [(1 - rate) ** trials];
    for (let k = 1; k <= Math.min(trials, 100); k++)
      odds.push((odds[k - 1] * (trials - k + 1) * rate) / (k * (1 - rate)));
    return odds;
  }
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const eventsUpTo = (most, step) => Array.from({ length: most / step }, (_, i) => (i + 1) * step);

  test.each([100, 1000])('a rate in %i fights', (fights) => {
    const intervals = binomial(fights, 0).map((_, count) => rateInterval(count / fights, fights));
    for (const events of eventsUpTo(50, 0.05)) {
      const rate = events / fights;
      const coverage = sum(binomial(fights, rate).map((chance, count) => chance * covers(intervals[count], rate)));
      expect(coverage, `${events} events`).toBeGreaterThanOrEqual(0.93);
      if (events >= 10) expect(coverage, `${events} events`).toBeLessThanOrEqual(0.97);
    }
  });

  test.each([
    [100, 0],
    [1000, 0],
    [1000, 0.5],
  ])('a difference of rates in %i fights, where %d of those that differ go the other way', (fights, contrary) => {
    const ways = binomial(fights, 0).map((_, differ) => binomial(differ, contrary));
    for (const events of eventsUpTo(40, contrary > 0 ? 2 : 0.25)) {
      const truth = (events / fights) * (1 - 2 * contrary);
      const chanceToCover = (differ) =>
        sum(
          ways[differ].map((chance, against) => {
            const value = (differ - 2 * against) / fights;
            const variance = (differ - fights * value ** 2) / (fights - 1);
            return chance && chance * covers(meanInterval(value, variance, fights, 1), truth);
          }),
        );
      const coverage = sum(binomial(fights, events / fights).map((chance, differ) => chance * chanceToCover(differ)));
      expect(coverage, `${events} events`).toBeGreaterThanOrEqual(0.93);
      if (events >= 15) expect(coverage, `${events} events`).toBeLessThanOrEqual(0.97);
    }
  });
});
