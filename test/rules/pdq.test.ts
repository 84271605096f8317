import { describe, expect, test } from 'vitest';
import { Luck } from '../../src/dice/luck.js';
import { ROOM } from '../../src/pdq/mods.js';
import { Ranks } from '../../src/pdq/ranks.js';
import { alone, errorsFrom, freeForAll, simulate } from '../support/scenarios.js';
import { BEST, damaged, played, sixes, WORST } from '../support/script.js';

const quality = (rank, ...use) => ({ rank, use });
const swordsman = (more = {}) => ({
  qualities: { Sword: quality('master', 'attack'), Quick: quality('good', 'initiative') },
  ...more,
});
const bystander = (qualities = {}, more = {}) => ({
  qualities: { Cook: 'master', Baker: 'master', ...qualities },
  ...more,
});
const exchange = (attack, defense, damage = WORST) => [sixes(attack), sixes(defense), damage];
const round = (combatants, rules, draws) => played(freeForAll(combatants, rules, { limits: { ticks: 5 } }), draws);
const defenseOf = (attack) => attack.result - attack.margin;

describe('a turn', () => {
  test('the highest initiative goes first, and a hit lands at once', () => {
    const { of, end } = round(
      { slow: { qualities: { Cook: 'good' } }, fast: swordsman() },
      'pdq-exalted',
      exchange(10, 13),
    );
    expect(of('attack')).toMatchObject([{ who: 'fast', result: 16, margin: 3 }]);
    expect(end).toMatchObject({ winner: 1, duration: 1 });
  });

  test.each([
    ['pdq-exalted', 2, 2],
    ['pdq-exalted', 3, -2],
    [{ extends: 'pdq-exalted', pdq: { sameTargetPenalty: 2 } }, 3, 2],
    [{ extends: 'pdq-exalted', pdq: { multiAttackPenalty: 1 } }, 3, 4],
  ])('under %o a Master makes %i attacks at %i', (rules, flurry, mod) => {
    const { of } = round(
      { a: swordsman({ tactics: { flurry } }), b: bystander() },
      rules,
      new Array(flurry).fill(exchange(3, 18)),
    );
    expect(of('attack', 'a').map(({ result }) => result - 3)).toEqual(new Array(flurry).fill(mod));
  });

  test('classic PDQ rolls 2d6', () => {
    expect(round({ a: swordsman(), b: bystander() }, 'pdq-classic', [BEST]).of('attack')[0].result).toBe(12 + 6);
  });

  test('relevant Qualities add up once each, and a Poor one subtracts', () => {
    const qualities = {
      Both: quality('expert', 'defense', 'armor'),
      Mail: quality('good', 'armor'),
      Clumsy: quality('poor', 'defense'),
    };
    expect(defenseOf(round({ a: swordsman(), b: { qualities } }, 'pdq-exalted', exchange(3, 10)).of('attack')[0])).toBe(
      14,
    );
  });

  test.each([
    [{}, {}, 10],
    [{ weapon: 'punch' }, {}, 14],
    [{}, { durable: true }, 14],
    [{}, { type: 'solar' }, 14],
  ])('toughness against %o, for %o', (attacker, defender, total) => {
    const tough = bystander({ Tough: quality('expert', 'toughness') }, defender);
    expect(defenseOf(round({ a: swordsman(attacker), tough }, 'pdq-exalted', exchange(3, 10)).of('attack')[0])).toBe(
      total,
    );
  });

  test('power attacks all add to the roll, and the best to the force', () => {
    const a = {
      qualities: { Axe: quality('expert', 'power-attack', 'initiative'), Rage: quality('good', 'power-attack') },
    };
    expect(round({ a, b: bystander() }, 'pdq-exalted', exchange(5, 10)).of('ranks-lost', 'b')[0].ranks).toBe(1 + 4);
  });

  test.each([
    ['pdq-exalted', {}, 3, []],
    ['pdq-exalted', {}, 4, [0]],
    ['pdq-exalted', {}, 11, [3]],
    [{ extends: 'pdq-exalted', pdq: { armorLike: 'all' } }, {}, 11, [0]],
    ['pdq-exalted', { armorLikeAt: 1 }, 1, [0]],
    ['pdq-exalted', { armorLikeAt: 'never' }, 11, []],
  ])('an Expert armor-like Quality under %o with %o, against harm %i', (rules, tactics, harm, left) => {
    const b = bystander({ Scales: quality('expert', 'armor-like') }, { tactics });
    const { of } = round({ a: swordsman(), b }, rules, exchange(harm + 3, 5));
    expect(of('armor-like').map((event) => event.left)).toEqual(left);
  });

  test('an even opposed roll hits in 21162 of 46656', () => {
    const even = { qualities: { Cook: 'epic', Baker: 'epic', Brewer: 'epic' } };
    expect(
      errorsFrom(simulate(freeForAll({ a: even, b: even }, 'pdq-exalted'), 10_000).row('a.hitRate'), 21162 / 46656),
    ).toBeLessThan(4);
  });
});

describe('harm on ranks', () => {
  const qualities = {
    Sword: quality('good', 'attack', 'defense'),
    Hardy: quality('good', 'toughness'),
    Cook: 'good',
    Sail: 'average',
  };
  function after(harm, more = {}) {
    const { combatant, rules } = alone({ qualities, ...more }, 'pdq-exalted');
    const ranks = new Ranks(combatant, rules);
    ranks.restore({ lethal: harm, bashing: 0 });
    return { mods: ranks.mods.of, down: ranks.down, bloodied: ranks.bloodied };
  }

  test('she drains the least useful first, in listed order', () => {
    expect(after(1).mods).toEqual([2, 2, 0, 0]);
    expect(after(4).mods).toEqual([2, 0, -2, -2]);
  });

  test('or evenly, or those that she names', () => {
    expect(after(5, { tactics: { absorb: 'evenly' } }).mods).toEqual([0, 0, -2, -2]);
    expect(after(3, { tactics: { absorb: ['sword'] } }).mods).toEqual([-2, 2, 0, 0]);
  });

  test('she is down at one rank past all Poor, and bloodied from half', () => {
    expect([3, 4, 7, 8].map((harm) => after(harm))).toMatchObject([
      { bloodied: false },
      { bloodied: true },
      { down: false },
      { down: true },
    ]);
  });

  test('through any harm and healing, she is as a count of single ranks leaves her', () => {
    // So many Qualities, lowered in turn, come to more sets of MODs than are remembered.
    const many = Object.fromEntries(Array.from({ length: 12 }, (_, i) => [`Art ${i}`, quality('master', 'attack')]));
    const { combatant, rules } = alone({ qualities: many, tactics: { absorb: 'evenly' } }, 'pdq-exalted');
    const ranks = new Ranks(combatant, rules);
    const luck = new Luck(1, 0);
    luck.startFight(1);
    const met = new Set();
    for (let fight = 0; fight < 2500; fight++) {
      ranks.restore({ lethal: 0, bashing: 0 });
      const mods = new Array(12).fill(6);
      for (let blow = 0, turn = 0; blow < 8; blow++) {
        const [harm, cure] = [luck.below(7), luck.below(5)];
        for (let left = harm; left > 0; turn = (turn + 1) % 12) {
          if (mods[turn] === -2) continue;
          mods[turn] -= 2;
          left--;
        }
        for (let left = cure; left > 0 && mods.some((mod) => mod < 6); left--)
          mods[mods.findLastIndex((mod) => mod < 6)] += 2;
        ranks.pay(harm);
        ranks.heal(cure);
        met.add(`${turn} ${mods}`);
      }
      expect([ranks.mods.of, ranks.mods.attack]).toEqual([mods, mods.reduce((a, b) => a + b)]);
    }
    expect(met.size * ranks.capacity).toBeGreaterThan(ROOM);
  });

  test('an extra is down at the first rank', () => {
    expect(after(1, { type: 'extra' }).down).toBe(true);
  });
});

describe('harm on a track', () => {
  test('traits come from the best Quality of a use, unless they are given', () => {
    const qualities = {
      Huge: quality('master', 'might'),
      Big: quality('good', 'might'),
      Frail: quality('poor', 'toughness'),
    };
    expect(alone({ qualities }, 'pdq-core-track').combatant.traits).toMatchObject({
      strength: 5,
      stamina: 1,
      resistance: 0,
    });
    expect(alone({ qualities, traits: { strength: 1 } }, 'pdq-core-track').combatant.traits.strength).toBe(1);
  });

  test('the force is the margin of raw damage, and the wound penalty comes off totals', () => {
    const b = bystander({}, { armor: { lethal: 2 } });
    const { of } = round({ a: swordsman(), b }, 'pdq-core-track', [exchange(10, 10, damaged(4, 6)), exchange(10, 18)]);
    expect(of('damage')).toMatchObject([{ type: 'lethal', dice: 2 + 0 + 6 - 2, levels: 4 }]);
    expect(of('attack', 'b')[0].result).toBe(10 - 2);
  });

  test('a winning blow still costs a bleeder her level', () => {
    const a = swordsman({ wounds: { lethal: 18 } });
    const { end } = round({ a, b: bystander({}, { type: 'extra' }) }, 'pdq-rocket-tag', exchange(18, 3));
    expect(end.outcome).toBe('draw');
  });
});
