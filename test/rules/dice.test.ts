import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DRAWS, Luck } from '../../src/dice/luck.js';
import { atLeast, botchChance, D6, d10, firstSuccess, totalOf } from '../../src/dice/odds.js';
import { Pools } from '../../src/dice/pools.js';
import { Roll } from '../../src/dice/roll.js';

const heroic = Pools.at(7, true);
const meanOf = (odds) => odds.reduce((sum, chance, outcome) => sum + chance * outcome, 0);

describe('exact odds', () => {
  test.each([
    [1, 0.4],
    [2, 0.64],
    [3, 0.784],
    [4, 0.8704],
    [5, 0.92224],
  ])('a success on %i dice', (dice, chance) => {
    expect(atLeast(heroic.odds(dice), 1)).toBeCloseTo(chance, 12);
  });

  test('5 or more successes on 10 dice', () => {
    expect(atLeast(heroic.odds(10), 5)).toBeCloseTo(44683583 / 78125000, 12);
  });

  test('a 10 is two successes, but not for extras or damage', () => {
    expect(meanOf(heroic.odds(200))).toBeCloseTo(100, 8);
    expect(meanOf(Pools.at(7, false).odds(200))).toBeCloseTo(80, 8);
    expect(meanOf(Pools.at(5, true).odds(10))).toBeCloseTo(7, 10);
  });

  test('a pool of no dice has no successes, and cannot botch', () => {
    expect([heroic.roll(0, DRAWS - 1), heroic.roll(-3, DRAWS - 1), botchChance(0, 7)]).toEqual([0, 0, 0]);
  });

  test('two dice botch on 11 of 100 rolls: both fail, and one is a 1', () => {
    expect(botchChance(2, 7)).toBeCloseTo(0.11, 12);
  });

  test('nothing botches when a 1 is a success', () => {
    expect([1, 2, 3].map((dice) => botchChance(dice, 1))).toEqual([0, 0, 0]);
  });

  test('3d6 reaches 11 on half of its rolls, and 17 on 4 of 216', () => {
    expect([11, 17].map((total) => Math.round(216 * atLeast(totalOf(3, D6), total)))).toEqual([108, 4]);
  });

  test('the first success of a repeated roll', () => {
    expect(firstSuccess(0.5, 3)).toEqual([0, 0.5, 0.25, 0.125, 0.125]);
  });
});

test("a pool's odds are the same to the last bit, whichever pools were asked for before", () => {
  const pools = Pools.at(4, true);
  for (const dice of [3, 16, 9, 40]) expect(pools.odds(dice)).toEqual(totalOf(dice, d10(4, true)));
});

describe('sampling', () => {
  test('a draw gives the outcome in whose share it falls', () => {
    const weights = fc.array(fc.nat(1000), { minLength: 1, maxLength: 80 }).filter((all) => all.some(Boolean));
    fc.assert(
      fc.property(weights, fc.nat(DRAWS - 1), (all, draw) => {
        const odds = all.map((weight) => weight / all.reduce((a, b) => a + b));
        const outcome = new Roll(odds).outcome(draw);
        expect(odds[outcome]).toBeGreaterThan(0);
        expect((1 - atLeast(odds, outcome)) * DRAWS).toBeLessThan(draw + 1);
        expect((1 - atLeast(odds, outcome + 1)) * DRAWS).toBeGreaterThan(draw);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test('the first and the last draw of each share give its outcome, however many outcomes there are', () => {
    for (const outcomes of [1, 2, 512, 2 ** 16]) {
      const roll = new Roll(new Array(outcomes).fill(1 / outcomes));
      const share = DRAWS / outcomes;
      const wrong = Array.from({ length: outcomes }, (_, outcome) => outcome).filter(
        (outcome) => roll.outcome(outcome * share) !== outcome || roll.outcome((outcome + 1) * share - 1) !== outcome,
      );
      expect(wrong).toEqual([]);
    }
  });

  test('a pool rolls by its own odds, whether or not it is of a usual size', () => {
    for (let dice = 0; dice < 70; dice++) {
      const odds = totalOf(dice, d10(7, true));
      for (let successes = 1; successes <= 2 * dice; successes++) {
        const first = Math.round((1 - atLeast(odds, successes)) * DRAWS);
        if (first > 1) expect(heroic.roll(dice, first - 2)).toBeLessThan(successes);
        if (first < DRAWS - 1) expect(heroic.roll(dice, first + 1)).toBeGreaterThanOrEqual(successes);
      }
    }
  });

  test('more dice never do worse on the same draw', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: -2, max: 300 }),
        fc.nat(DRAWS - 1),
        (dice, draw) => heroic.roll(dice + 1, draw) >= heroic.roll(dice, draw),
      ),
      { seed: 1 },
    );
  });
});

describe('luck', () => {
  function drawOf(seed, fight, { stream = 0, skip = 0 } = {}) {
    const luck = new Luck(seed, stream);
    luck.startFight(fight);
    for (let i = 0; i < skip; i++) luck.draw();
    return luck.below(10);
  }

  // Of the 2^30 draws, these are all that fall in a slice, so the share of them is exact.
  test.each([
    [0, 0.1, 0.9],
    [123_456_789, 0.5, 0.5],
    [DRAWS - 2 ** 20, 0.999, 0.25],
  ])('the rolls that share the draws from %i on are independent', (from, second, third) => {
    const luck = new Luck(1, 0);
    let [two, three] = [0, 0];
    for (let draw = from; draw < from + 2 ** 20; draw++) {
      if (luck.after(draw) >= second * DRAWS) continue;
      two++;
      three += Number(luck.after(luck.after(draw)) < third * DRAWS);
    }
    expect(Math.abs(two - second * 2 ** 20) / DRAWS).toBeLessThan(1e-7);
    expect(Math.abs(three - second * third * 2 ** 20) / DRAWS).toBeLessThan(1e-7);
  });

  // Chi-square with 99 degrees of freedom passes 170 once in 80,000 tries.
  test.each([
    ['neighbouring seeds', (i) => [drawOf(2 * i, 1), drawOf(2 * i + 1, 1)]],
    ['one fight of seeds 1 and 2', (i) => [drawOf(1, i), drawOf(2, i)]],
    ['a seed and the next, a fight apart', (i) => [drawOf(1, i + 1), drawOf(2, i)]],
    ['neighbouring fights', (i) => [drawOf(1, 2 * i), drawOf(1, 2 * i + 1)]],
    ['fights 2^32 apart', (i) => [drawOf(1, i), drawOf(1, i + 2 ** 32)]],
    ['seeds 2^32 apart', (i) => [drawOf(i, 1), drawOf(i + 2 ** 32, 1)]],
    ['the two streams of a fight', (i) => [drawOf(1, i), drawOf(1, i, { stream: 1 })]],
    ['the first two draws', (i) => [drawOf(1, i), drawOf(1, i, { skip: 1 })]],
  ])('%s are unrelated', (_, pairOf) => {
    const cells = new Array(100).fill(0);
    for (let i = 0; i < 20_000; i++) {
      const [a, b] = pairOf(i);
      cells[10 * a + b]++;
    }
    expect(cells.reduce((sum, seen) => sum + (seen - 200) ** 2 / 200, 0)).toBeLessThan(170);
  });
});
