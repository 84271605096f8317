import { describe, expect, test } from 'vitest';
import { Blow } from '../../src/health/damage.js';
import { harmOdds } from '../../src/pdq/harm.js';
import { showChance } from '../../src/report/odds/chances.js';
import { attackOdds } from '../../src/study/odds/attack.js';
import { bleedOdds } from '../../src/study/odds/bleed.js';
import { plainScenario } from '../../src/study/odds/cast.js';
import { poolOdds } from '../../src/study/odds/pool.js';
import { taskOdds } from '../../src/study/odds/task.js';
import { exactly, reaches } from '../support/exact.js';
import { alone, freeForAll, scenarioOf } from '../support/scenarios.js';

const near = (value) => expect.closeTo(value, 8);

/** Every way in which so many dice can fall. */
function throwsOf(dice, sides) {
  if (dice === 0) return [[]];
  return throwsOf(dice - 1, sides).flatMap((rest) => Array.from({ length: sides }, (_, face) => [...rest, face + 1]));
}
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const shareOf = (all, holds) => all.filter(holds).length / all.length;

describe('a pool', () => {
  test.each([true, false])('matches a count of every throw of three dice (tens double: %s)', (tensDouble) => {
    const throws = throwsOf(3, 10);
    const { rows } = poolOdds({ dice: [3], difficulties: [1, 2, 4, 7], targetNumbers: [1, 4, 7, 10], tensDouble });
    expect(rows).toHaveLength(16);
    for (const { targetNumber, difficulty, ...row } of rows) {
      const successes = (faces) => sum(faces.map((face) => (face >= targetNumber) + (tensDouble && face === 10)));
      expect(row).toEqual({
        dice: 3,
        chance: near(shareOf(throws, (faces) => successes(faces) >= difficulty)),
        botch: near(shareOf(throws, (faces) => successes(faces) === 0 && faces.includes(1))),
        meanSuccesses: near(sum(throws.map(successes)) / 1000),
      });
    }
  });

  test('is 0% or 100% only where it is impossible or certain', () => {
    const shown = (dice, difficulty, targetNumber) =>
      showChance(poolOdds({ dice: [dice], difficulties: [difficulty], targetNumbers: [targetNumber] }).rows[0].chance);
    expect([shown(0, 1, 7), shown(100, 200, 7), shown(100, 1, 7), shown(100, 100, 1)]).toEqual([
      '0%',
      '<0.01%',
      '>99.99%',
      '100%',
    ]);
  });

  test.each([
    [{ dice: [1001] }, /from 0 to 1000, not 1001/],
    [{ targetNumbers: [6.5] }, /target number must be a whole number/],
    [{ difficulties: [] }, /difficulty is needed/],
  ])('refuses %j', (options, message) => {
    expect(() => poolOdds(options)).toThrow(message);
  });
});

describe('a task', () => {
  test.each([0, -3])('at %i matches a count of every throw', (bonus) => {
    const mods = { poor: -2, average: 0, good: 2, expert: 4, master: 6, elite: 8, epic: 10 };
    const { rows } = taskOdds(undefined, { bonus });
    expect(rows).toHaveLength(5 * 5 + 7 * 7);
    for (const { variant, rank, difficulty, ...row } of rows) {
      const [dice, base] = variant === 'pdq-classic' ? [2, 7] : [3, 11];
      const targetNumber = base + mods[difficulty];
      const chance = near(shareOf(throwsOf(dice, 6), (faces) => sum(faces) + mods[rank] + bonus >= targetNumber));
      expect(row).toEqual({ dice, targetNumber, chance, automatic: mods[rank] > mods[difficulty] });
    }
  });

  test('needs PDQ', () => {
    expect(() => taskOdds(plainScenario())).toThrow(/need a PDQ rule set/);
  });
});

describe('an attack', () => {
  const attack = (a, b, rules, options) => attackOdds(scenarioOf(freeForAll({ a, b }, rules)), options);

  test('under Exalted goes through the DV, soak and the damage roll', () => {
    // The wounds take a die from a, and 2 off b's DV. She has 3 boxes left, and 3 dying levels.
    const a = { stats: { attack: 3, damage: 5 }, weapon: 'knife', wounds: { lethal: 2 } };
    const b = { type: 'mortal', stats: { dodgeDV: 4, parryDV: 0 }, armor: { lethal: 1 }, wounds: { lethal: 4 } };
    // Two dice beat a DV of 2 by 1 or by 2, which makes 5 or 6 dice of damage.
    const [by1, by2] = [exactly(3, 2), exactly(4, 2)];
    const [row] = attack(a, b, 'core').rows;
    expect(row).toMatchObject({
      attack: 2,
      defense: 2,
      hit: near(0.07),
      wound: near(by1 * (1 - 0.6 ** 5) + by2 * (1 - 0.6 ** 6)),
      fell: near(by1 * 0.31744 + by2 * 0.45568),
      kill: near(by2 * 0.4 ** 6),
      meanHarm: near(0.4 * (5 * by1 + 6 * by2)),
    });
  });

  const margins = throwsOf(4, 6).map(([a, b, c, d]) => a + b - c - d);

  test('on ranks counts the rank that an armor-like Quality costs', () => {
    const rules = [{ name: 'thin', extends: 'pdq-classic', pdq: { armorLike: 1 } }];
    const a = { qualities: { Axe: { rank: 'expert', use: 'power-attack' } } };
    const b = { qualities: { Hide: { rank: 'good', use: 'armor-like' } } };
    // At +4 against +2, the force is the dice's margin + 6. Hide takes 2 off it, and leaves her 1 rank to lose.
    const { rows, harms } = attack(a, b, rules);
    expect(rows[0]).toMatchObject({ hit: near(shareOf(margins, (m) => m >= -1)), kill: null, unit: 'ranks' });
    expect(harms.map(({ harm, chance }) => [harm, chance]).slice(1, 3)).toEqual([
      [3, near(shareOf(margins, (m) => m === -1))],
      [4, near(shareOf(margins, (m) => m === 0))],
    ]);
    // With a plain +2, a margin of 4 leaves 2 ranks of harm. That fells her only because Hide has dropped.
    const plain = attack({ qualities: { Axe: { rank: 'good', use: 'attack' } } }, b, rules);
    expect(plain.rows[0].fell).toEqual(near(shareOf(margins, (m) => m >= 4)));
  });

  test.each([
    ['mod', (margin) => (margin >= 2 ? 0 : margin)],
    [5, (margin) => (margin >= 5 ? 0 : margin)],
    ['never', (margin) => margin],
  ])("PDQ's odds of harm, with armorLikeAt %s", (armorLikeAt, harmOf) => {
    const { combatant, rules } = alone({ qualities: { Any: 'good' } }, 'pdq-classic');
    const odds = harmOdds(
      { net: 1, power: 0, blow: new Blow(combatant, rules) },
      { protection: null, armorLike: 2, armorLikeAt },
      rules.pdq,
    );
    for (let harm = 0; harm <= 12; harm++)
      expect(odds[harm] ?? 0).toEqual(near(shareOf(margins, (m) => harmOf(Math.max(0, m + 1)) === harm)));
  });

  test('refuses a stranger, and someone who is down', () => {
    expect(() => attack({}, {}, 'core', { target: 'zed' })).toThrow(/no side has a combatant "zed"/);
    expect(() => attack({}, { wounds: { bashing: 7 } }, 'core')).toThrow(/"b" put her down already/);
  });
});

describe('bleeding', () => {
  const bleed = (rules, set, options) => bleedOdds(plainScenario({ rules: [rules], set }), options).rows;
  const fails = (dice) => 1 - reaches(2, dice);

  test('under Rocket Tag, with a roll on every tick', () => {
    // From the first -4 box: three losses 5 ticks apart, and then five in as many ticks. The last brings no roll.
    const [early, late] = [19, 20].map(
      (ticks) => bleed('rocket-tag', [`limits.aftermath=${ticks}`], { lethal: [16], pools: [6] })[0],
    );
    expect(early).toMatchObject({ state: '-4', ticksToDeath: 20, withinAftermath: 0, inTheEnd: near(fails(2) ** 19) });
    expect(late.withinAftermath).toBe(early.inTheEnd);
  });

  test('with a roll after each loss, at the penalty that the loss leaves', () => {
    const [row] = bleed('rocket-tag', ['rules.bleeding.clot.every=interval'], { lethal: [13], pools: [6] });
    // Boxes 14 and 15 are at -2, and 16 to 23 cost four dice.
    expect(row.inTheEnd).toEqual(near(fails(4) ** 2 * fails(2) ** 8));
  });

  test('a clot is no help once the dying clock runs', () => {
    const set = ['rules.bleeding.intervals.incap=4', 'limits.aftermath=9'];
    const [incap, dying] = bleed('core', set, { lethal: [7, 8], pools: [6] });
    // She has three rolls before the loss on tick 4. The next loss is on tick 8, and the clock's on tick 9.
    expect(incap).toMatchObject({ ticksToDeath: 9, inTheEnd: near(fails(2) ** 3) });
    // The clock alone is too slow for the aftermath. From 7 levels that takes both losses, and from 8 the first.
    expect([incap.withinAftermath, dying.withinAftermath, dying.inTheEnd]).toEqual([
      near(fails(2) ** 7),
      near(fails(2) ** 3),
      1,
    ]);
  });

  test('under core a mortal dies of a scratch, and under Rocket Tag she never bleeds of it', () => {
    const [[core], [tag]] = ['core', 'rocket-tag'].map((rules) => bleed(rules, [], { who: 'mortal', pools: [9] }));
    // Seven losses at two minutes each, and two turns of the dying clock.
    expect(core).toMatchObject({ state: '-0', withinAftermath: 0, inTheEnd: 1, ticksToDeath: 7 * 120 + 10 });
    expect(tag).toMatchObject({ state: '-0', inTheEnd: 0, ticksToDeath: null });
  });

  test('has no meaning on ranks', () => {
    expect(() => bleed('pdq-exalted')).toThrow(/Nobody bleeds/);
  });
});
