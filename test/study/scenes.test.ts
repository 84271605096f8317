import { expect, test } from 'vitest';
import { planLeague } from '../../src/study/league.js';
import { isOf, planSweep } from '../../src/study/sweep.js';
import { planTune } from '../../src/study/tune.js';
import { planWeights } from '../../src/study/weights.js';
import { scenarioOf } from '../support/scenarios.js';
import { mirror, played } from '../support/studies.js';

const document = mirror('pdq-exalted', {
  sides: { red: { ann: 2 }, blue: ['bea'], green: ['bea'] },
  scenes: [
    { name: 'Gate', fight: ['red', 'blue'] },
    { name: 'Climb', task: 'good' },
    { name: 'Vault', fight: ['red', 'green'] },
  ],
});
const scenario = scenarioOf(document);
const vary = ['limits.ticks=5,600'];

test("a sweep shows a scene's figure apart from the whole run's", async () => {
  const { shown, rows } = await played(
    planSweep(scenario, { vary, show: ['gate.duration.p50', 'duration.p50'], fights: 50 }),
  );
  // With a limit of one round, each fight lasts one.
  expect(shown.map((figure) => rows.filter((row) => isOf(figure, row))[0].value)).toEqual([1, 2]);
});

test("tune holds a scene's percentile to that scene's durations", async () => {
  const tuned = await played(planTune(scenario, { vary, goals: ['Gate.duration.p50 <= 1'], fights: 200 }));
  expect(tuned.ranges).toMatchObject([{ from: 5, to: 5 }]);
  expect(tuned.picks[0].verdicts).toMatchObject([{ scene: 'Gate', low: 1, high: 1 }]);
});

test('weights are of the whole run, and a league plays no scenes', async () => {
  const { rows } = await played(planWeights(scenario, { fights: 10 }));
  expect(rows.map(({ scene, metric }) => [scene, metric])).toEqual([
    [undefined, 'win'],
    [undefined, 'down'],
  ]);
  expect(planLeague(scenario).lineups).toMatchObject([[{ scenes: [] }]]);
});

test('what only scenes read can be swept with them, and not without', () => {
  const options = { vary: ['rules.pdq.recovery.dice=1,2'] };
  expect(planSweep(scenario, options).lineups).toHaveLength(2);
  expect(() => planSweep(scenarioOf(mirror('pdq-exalted')), options)).toThrow('reads rules.pdq.recovery.dice');
});
