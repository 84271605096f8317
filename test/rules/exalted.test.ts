import { describe, expect, test } from 'vitest';
import { figuresOf } from '../../src/exalted/figures.js';
import { alone, freeForAll } from '../support/scenarios.js';
import { BEST, damaged, dvOf, played, rolled, sum, WORST } from '../support/script.js';

/** Pool 8, Parry 4, Dodge 2, raw damage 6 + the margin, no soak, and Join Battle on 2 dice. */
const fencer = (weapon = {}, more = {}) => ({
  traits: { dexterity: 4, melee: 4 },
  weapon: { damage: 4, ...weapon },
  ...more,
});
const joins = (...successes) => successes.map((count) => rolled(count, 2));
const MISS = [WORST, WORST];
const ticks = (count) => ({ limits: { ticks: count } });

describe('figures', () => {
  const traits = { dexterity: 3, dodge: 2, melee: 3, specialty: 1, wits: 4, awareness: 1 };
  const figures = (entry) => figuresOf(alone({ traits, weapon: { accuracy: 2, defense: 2 }, ...entry }).combatant);

  test('mortals round DVs down, and add no Essence', () => {
    expect(figures({})).toMatchObject({ joinBattle: 5, attack: 9, dodgeDV: 2, parryDV: 4 });
  });

  test('the rest round up, and add Essence to Dodge', () => {
    expect(figures({ type: 'solar' })).toMatchObject({ dodgeDV: 4, parryDV: 5 });
  });

  test.each([2, -2])('a mobility of %i comes off Dodge', (mobility) => {
    expect(figures({ type: 'solar', armor: { mobility } })).toMatchObject({ dodgeDV: 2, parryDV: 5 });
  });

  test('a bow uses Archery, and cannot parry', () => {
    expect(figures({ weapon: 'long-bow' })).toMatchObject({ attack: 3 + 0 + 1 + 1, parryDV: 0 });
  });

  test('a flurry is at most the Rate', () => {
    expect(figures({ weapon: { rate: 2 }, tactics: { flurry: 5 } }).flurry).toBe(2);
  });
});

describe('Join Battle', () => {
  test('each first acts by how far she is behind the best, and a botch on tick 6', () => {
    const { of } = played(freeForAll({ a: fencer(), b: fencer(), c: fencer(), d: fencer() }), [joins(3, 1, 0), WORST]);
    expect(of('join-battle').map(({ firstAction }) => firstAction)).toEqual([0, 2, 3, 6]);
  });

  test('nobody starts later than tick 6, and wounds come off the roll', () => {
    const quick = { traits: { wits: 5, awareness: 5 }, wounds: { bashing: 4 } };
    const { of } = played(freeForAll({ quick, slow: fencer() }), [rolled(9, 8), joins(0)]);
    expect(of('join-battle')).toMatchObject([{ dice: 8, firstAction: 0 }, { firstAction: 6 }]);
  });
});

describe('attacks', () => {
  test('a tie with the DV misses, and the margin adds to raw damage', () => {
    const { of } = played(freeForAll({ a: fencer(), b: fencer() }, 'core', ticks(2)), [
      joins(1, 0),
      rolled(4, 8),
      BEST,
      rolled(6, 8),
      damaged(2, 9),
    ]);
    expect(of('attack').map(({ margin }) => margin)).toEqual([0, 3]);
    expect(of('damage')).toMatchObject([{ who: 'b', dice: 9, levels: 2 }]);
  });

  test('the action penalty lasts until the refresh, and Speed sets the next action', () => {
    const { of } = played(
      freeForAll({ a: fencer({ speed: 4 }), b: fencer({ speed: 2 }) }, 'core', ticks(5)),
      joins(0, 0),
    );
    expect(of('attack', 'b').map((attack) => [attack.tick, dvOf(attack)])).toEqual([
      [0, 4],
      [2, 3],
      [4, 4],
    ]);
  });

  test('a Speed beyond a half minute is kept too', () => {
    const { of } = played(
      freeForAll({ a: fencer({ speed: 70 }), b: fencer({ speed: 32 }) }, 'core', ticks(141)),
      joins(0, 0),
    );
    expect(['a', 'b'].map((who) => of('attack', who).map(({ tick }) => tick))).toEqual([
      [0, 70, 140],
      [0, 32, 64, 96, 128],
    ]);
  });

  test("a flurry costs dice and DV, and its onslaught and own damage wear down the target's DV", () => {
    const flurrier = fencer({ rate: 3 }, { tactics: { flurry: 3 } });
    const { of } = played(freeForAll({ a: flurrier, b: fencer() }, 'core', ticks(2)), [
      joins(1, 0),
      MISS,
      rolled(4, 4),
      damaged(2, 7),
    ]);
    expect(of('attack', 'a').map((attack) => [sum(attack.attack), dvOf(attack)])).toEqual([
      [5, 4],
      [4, 3],
      [3, 1],
    ]);
    expect(of('attack', 'b').map((attack) => [sum(attack.attack), dvOf(attack)])).toEqual([[7, 1]]);
  });

  test('bare hands parry a club, but not a sword or an arrow', () => {
    const boxer = { traits: { dexterity: 4, martialArts: 4 } };
    const dvAgainst = (weapon) =>
      dvOf(played(freeForAll({ a: fencer(weapon), boxer }, 'core', ticks(1)), joins(1, 0)).of('attack')[0]);
    const weapons = [
      { damageType: 'bashing' },
      {},
      { damageType: 'aggravated' },
      { damageType: 'bashing', tags: ['ranged'] },
    ];
    expect(weapons.map(dvAgainst)).toEqual([5, 2, 2, 2]);
  });

  test('two who act on one tick can fell each other', () => {
    const blow = [rolled(6, 8), damaged(7, 8)];
    const { end, of } = played(freeForAll({ a: fencer(), b: fencer() }), [joins(0, 0), blow, blow]);
    expect(of('attack').map(dvOf)).toEqual([4, 4]);
    expect(end).toMatchObject({ outcome: 'draw', duration: 1 });
  });

  test('a bleeder can fall on her own turn, after her blow', () => {
    const bleeder = fencer({}, { wounds: { lethal: 18 } });
    const { end, of } = played(freeForAll({ bleeder, b: fencer() }, 'rocket-tag'), [WORST, joins(0)]);
    expect(of('attack', 'bleeder')).toHaveLength(1);
    expect(end).toMatchObject({ outcome: 'win', winner: 1, duration: 1 });
  });
});

describe('targets', () => {
  const mob = (attacker, count, more = {}) => ({
    rules: 'core',
    combatants: { attacker, x: fencer(), y: fencer() },
    sides: { mob: { attacker: count }, few: ['x'] },
    ...ticks(1),
    ...more,
  });

  test('five close attackers fill the room, and the sixth waits', () => {
    const { of } = played(mob(fencer(), 6), [], { otherwise: rolled(0, 2) });
    expect([of('attack', 'attacker').length, of('wait').length]).toEqual([5, 1]);
  });

  test('archers need no room', () => {
    expect(
      played(mob(fencer({ tags: ['ranged'] }), 9), [], { otherwise: rolled(0, 2) }).of('attack', 'attacker'),
    ).toHaveLength(9);
  });

  test('when her own damage fells a target, the rest of her flurry goes to another, without onslaught', () => {
    const attacker = fencer({ rate: 3 }, { tactics: { flurry: 3 } });
    const { of } = played(mob(attacker, 1, { sides: { mob: ['attacker'], few: ['x', 'y'] } }), [
      joins(1, 0, 0),
      rolled(5, 5),
      damaged(7, 7),
    ]);
    expect(of('attack').map((attack) => [attack.target, sum(attack.attack), dvOf(attack)])).toEqual([
      ['x', 5, 4],
      ['y', 4, 4],
      ['y', 3, 3],
    ]);
  });

  test('with nobody left she drops them', () => {
    const { of, end } = played(mob(fencer({ rate: 3 }, { tactics: { flurry: 3 } }), 1), [
      joins(1, 0),
      rolled(5, 5),
      damaged(7, 7),
    ]);
    expect(of('attack')).toHaveLength(1);
    expect(end).toMatchObject({ outcome: 'win', winner: 0 });
  });
});

test('a side alone wins on the first tick, if anyone stands', () => {
  expect(played(freeForAll({ a: {} }), []).end).toMatchObject({ outcome: 'win', duration: 1 });
  expect(played(freeForAll({ a: { wounds: { bashing: 7 } } }), []).end).toMatchObject({ outcome: 'draw', duration: 1 });
});
