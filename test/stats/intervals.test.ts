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
