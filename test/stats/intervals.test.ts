import { describe, expect, test } from 'vitest';
import { percent, showDifference, showRow } from '../../src/report/numbers.js';
import { meanInterval, percentileInterval, rateInterval } from '../../src/stats/intervals.js';
import { rowsOf } from '../../src/stats/rows.js';
import { merge } from '../../src/stats/tally.js';
import { freeForAll, scenarioOf, simulate, tallyOf } from '../support/scenarios.js';

const bounds = ({ low, high }, decimals = 4) => [low, high].map((bound) => Number(bound.toFixed(decimals)));

describe('methods', () => {
  // The first two are worked examples in Newcombe (1998), Statistics in Medicine 17:857.
  test.each([
    [81, 263, [0.2553, 0.3662]],
    [1, 29, [0.0009, 0.1776]],
    [0, 20, [0, Number((1 - 0.025 ** (1 / 20)).toFixed(4))]],
    [20, 20, [Number((0.025 ** (1 / 20)).toFixed(4)), 1]],
  ])('a rate of %i in %i', (count, trials, expected) => {
    expect(bounds(rateInterval(count / trials, trials))).toEqual(expected);
  });

  test('an event never seen in ten billion fights keeps an upper bound', () => {
    expect(rateInterval(0, 1e10).high * 1e10).toBeCloseTo(-Math.log(0.025), 4);
  });

  test("a mean takes Student's t, which is 2.262 for ten fights", () => {
    expect(bounds(meanInterval(0, 10, 10, 0), 2)).toEqual([-2.26, 2.26]);
  });

  test('the median of 100 lies between the 40th and the 61st', () => {
    expect(percentileInterval([0, ...new Array(100).fill(1)], 50, 600)).toEqual({ value: 50, low: 40, high: 61 });
    expect(percentileInterval([0, 0, 3], 90, 600)).toEqual({ value: 2, low: 2, high: 600 });
  });
});

describe('coverage of values that are known exactly', () => {
  // Nobody can be hurt, and all three act once in 7 ticks. One success hits, which 2 dice get on 64 of 100.
  const jabber = { traits: { dexterity: 0, melee: 0 }, weapon: { accuracy: 2, speed: 7 }, armor: { hardness: 99 } };
  const doomed = { traits: { stamina: 3, resistance: 3 }, wounds: { lethal: 19 } };
  const scenario = scenarioOf({
    rules: ['rocket-tag', { name: 'easier', extends: 'rocket-tag', dice: { targetNumber: 6 } }],
    combatants: { jabber, foe: jabber, doomed, crowd: doomed },
    sides: { a: { jabber: 2, doomed: 1, crowd: 4 }, b: ['foe'] },
    limits: { ticks: 7 },
  });
  // Two dice fall short of 2 successes on 72 of 100 rolls, or at a target number of 6 on 65.
  const known = [
    ['row', 'doomed.death', 0.72 ** 4],
    ['row', 'crowd.death', 0.72 ** 4],
    ['row', 'jabber.hitRate', 0.64],
    ['row', 'foe.hitsTaken.mean', 1.28],
    ['difference', 'doomed.death', 0.65 ** 4 - 0.72 ** 4],
    ['difference', 'crowd.death', 0.65 ** 4 - 0.72 ** 4],
    ['difference', 'jabber.hitRate', 0.75 - 0.64],
  ];

  test('is about 95%', () => {
    const SEEDS = 1000;
    const runs = Array.from({ length: SEEDS }, (_, run) =>
      rowsOf(scenario.variants, tallyOf(scenario.variants, 300, { first: 1 + 300 * run })),
    );
    for (const [kind, name, truth] of known) {
      const rows = runs.map((run) => run[`${kind}s`].find(({ subject, metric }) => `${subject}.${metric}` === name));
      const covered = rows.filter(({ low, high }) => low <= truth && truth <= high).length / SEEDS;
      expect(covered, `${kind} ${name}`).toBeGreaterThanOrEqual(0.93);
      expect(covered, `${kind} ${name}`).toBeLessThanOrEqual(0.97);
    }
  });
});

test('the interval of damage covers, even where hits are rare and large', () => {
  // Three dice reach 6 successes once in 1,000 rolls, and 28 dice of damage then deal 11.2 levels.
  const a = { traits: { dexterity: 3, wits: 0 }, weapon: { damage: 25, speed: 7 } };
  const b = { traits: { dexterity: 0, wits: 0 }, weapon: { defense: 10, speed: 7 } };
  const { variants } = scenarioOf(freeForAll({ a, b }, 'core', { limits: { ticks: 7 } }));
  const runs = Array.from(
    { length: 200 },
    (_, run) => rowsOf(variants, tallyOf(variants, 1000, { first: 1 + 1000 * run })).rows,
  );
  const rows = runs.map((all) => all.find(({ subject, metric }) => subject === 'b' && metric === 'damageTaken.mean'));
  expect(rows.filter(({ low, high }) => low <= 0.0112 && high >= 0.0112).length / 200).toBeGreaterThan(0.93);
});

describe('rows', () => {
  const both = { traits: { melee: 3 }, weapon: 'axe', qualities: { Axe: { rank: 'good', use: 'attack' } } };

  test('a metric with no meaning has no row, and ticks are never subtracted from rounds', () => {
    const { row, difference } = simulate(freeForAll({ a: both, b: both }, ['core', 'pdq-exalted']), 50);
    expect([row('a.death', 'pdq-exalted'), difference('duration.mean'), difference('a.damageDealt.mean')]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect([row('duration.p50', 'pdq-exalted').unit, difference('a.win').against]).toEqual(['rounds', 'core']);
    expect(simulate(freeForAll({ a: both }), 5).row('a.hitRate')).toBeUndefined();
  });

  test('tallies stay exact past 2^53', () => {
    const { variants } = scenarioOf(freeForAll({ a: both, b: both }));
    const few = tallyOf(variants, 1000);
    let many = few;
    for (let doubling = 0; doubling < 40; doubling++) many = merge(many, many);
    const [before, after] = [few, many].map((tally) =>
      rowsOf(variants, tally).rows.find(({ metric }) => metric === 'duration.mean'),
    );
    expect(after.value).toBe(before.value);
    expect((before.high - before.value) / (after.high - after.value) / 2 ** 20).toBeCloseTo(1, 2);
  });
});

describe('figures in words', () => {
  test.each([
    [0.5, '50.0%'],
    [0.0004, '0.04%'],
    [1e-9, '0.0000001%'],
    [0.99996, '99.996%'],
    [0, 'none'],
    [1, 'all'],
  ])('%d is %s', (rate, text) => {
    expect(percent(rate)).toBe(text);
  });

  test('what was never seen comes with its bound', () => {
    expect(showRow({ unit: 'fraction', metric: 'win', value: 1, low: 0.997, high: 1 })).toBe('all (>99.7%)');
  });

  test('a difference whose interval includes 0 is no effect', () => {
    const difference = { unit: 'fraction', metric: 'win', value: 0.02 };
    expect(showDifference({ ...difference, low: 0, high: 0.04 })).toBe('no detectable effect');
    expect(showDifference({ ...difference, low: 0.0108, high: 0.0292 })).toBe('+2.0 ±1.0 pts');
  });
});
