import { describe, expect, test } from 'vitest';
import { playBatch } from '../../src/run/batch.js';
import { parseAxis } from '../../src/study/axis.js';
import { planRun } from '../../src/study/results.js';
import { planSweep } from '../../src/study/sweep.js';
import { scenarioOf } from '../support/scenarios.js';
import { mirror, played } from '../support/studies.js';

const reach = ({ value, low, high }) => Math.max(value - low, high - value);

test.each([
  ['1..3', [1, 2, 3]],
  ['0.1..0.5:0.1', [0.1, 0.2, 0.3, 0.4, 0.5]],
  [' −1 … 2 : 2', [-1, 1]],
  ['1..2, 10, never', [1, 2, 10, 'never']],
  ['Grand Daiklave,axe', ['Grand Daiklave', 'axe']],
  ['Good..master', ['good', 'expert', 'master']],
  ['+=-1..1', ['+=-1', '+=0', '+=1']],
  ['0..50%:25%', ['0%', '25%', '50%']],
  ['[[-1, -2]],"a, b"', ['[[-1, -2]]', '"a, b"']],
])('the values %s', (text, values) => {
  expect(parseAxis(`a.b=${text}`)).toMatchObject({ path: 'a.b', values });
});

test.each([
  [['rules.health.multiplier=3..1'], 'must go upwards'],
  [['rules.health.multiplier=1..3:0,5'], 'decimals with a point'],
  [['rules.health.multiplier=1..'], "isn't a range"],
  [['rules.health.multiplier=2'], 'at least two'],
  [['rules.health.multiplier=1..3,2'], '2 is listed twice'],
  [['rules.health.multiplier=+=1,2'], 'Some of these values are changes'],
  [['rules.health.multiplier=1,2', 'Rules.Health.Multiplier=3,4'], 'varied twice'],
  [['rules.health.multiplier=1..1000000000'], '1,000,000,000 values, but the most is 2,500'],
  [['limits.ticks=1..100', 'limits.aftermath=1..100'], '10,000 points'],
  [['combatants.ann.weapon.speed=0..2'], 'whole number from 1'],
  [['sides.red.ann=0..2'], 'With sides.red.ann=0: The side "red" has nobody'],
  [['rules.health.multiplier=1,2', 'rules.pdq.dice=2,3'], 'reads rules.pdq.dice'],
  [['combatants.ann.weapon.damage=1,2', 'combatants.ann.weapon=axe,spear'], 'reads combatants.ann.weapon.damage'],
])('%s is refused', (vary, message) => {
  expect(() => planSweep(scenarioOf(mirror()), { vary })).toThrow(message);
});

test('a path that is read only at some values of another is taken', () => {
  const vary = ['rules.health.oxBodyMultiplier=1,2', 'combatants.ann.oxBody=0,1'];
  expect(planSweep(scenarioOf(mirror()), { vary }).lineups).toHaveLength(4);
});

test('each point has the rows of a run with those values set, in whatever order its batches end', async () => {
  const document = mirror(['core', 'pdq-rocket-tag'], { goals: ['red.win > 10%'] });
  const vary = ['rules.health.multiplier=1,2', 'combatants.ann.weapon.damage+=0,3'];
  let late = 4;
  const backwards = { width: 3, play: (batch) => new Promise((end) => setTimeout(end, late--, playBatch(batch))) };
  const swept = await played(planSweep(scenarioOf(document), { vary, fights: 300, seed: 7 }), backwards);

  const set = ['rules.health.multiplier=2', 'combatants.ann.weapon.damage=5'];
  const ran = await played(planRun(scenarioOf(document, { set }), { fights: 300, seed: 7 }));
  const params = { 'rules.health.multiplier': 2, 'combatants.ann.weapon.damage': '+=0' };
  for (const part of ['rows', 'differences', 'goals']) {
    const there = swept[part].filter((row) => JSON.stringify(row.params) === JSON.stringify(params));
    expect(there).toEqual(ran[part].map((row) => ({ params, ...row })));
    expect(there).not.toEqual([]);
  }
});

describe('a precision', () => {
  const scenario = scenarioOf(mirror(['core', 'rocket-tag']));

  test('stops soon after every rate is that narrow, with the rows of a plain run that long', async () => {
    const { precision, ...results } = await played(planRun(scenario, { precision: 0.02 }));
    const rates = [...results.rows, ...results.differences].filter(({ unit }) => unit === 'fraction');
    expect(precision).toEqual({ asked: 0.02, reached: Math.max(...rates.map(reach)) });
    expect(precision.reached).toBeLessThanOrEqual(0.02);
    expect(precision.reached).toBeGreaterThan(0.017);
    expect(results).toEqual(await played(planRun(scenario, { fights: results.fights })));
  });

  test('gives up at its cap', async () => {
    const { precision, fights } = await played(planRun(scenario, { precision: 0.001, fights: 1500 }));
    expect(fights).toBe(1500);
    expect(precision.reached).toBeGreaterThan(0.001);
  });

  test.each([0, -1, 0.000001, 0.6, Number.NaN])('of %s is refused', (precision) => {
    expect(() => planRun(scenario, { precision })).toThrow('"precision" must be from 0.001% to 50%');
  });
});
