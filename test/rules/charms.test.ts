import { describe, expect, test } from 'vitest';
import { motePoolsOf } from '../../src/exalted/essence.js';
import { exactly, reaches } from '../support/exact.js';
import { alone, errorsFrom, freeForAll, simulate } from '../support/scenarios.js';
import { BEST, damaged, dvOf, played, rolled, sum, WORST } from '../support/script.js';
import { MISS, solar, spar } from '../support/sparring.js';

const knowing = (...charms) => solar({ charms });
const homebrew = (trigger, more) => ({ name: 'Homebrew', trigger, ...more });
const uses = (fight, who) =>
  fight.of('charm', who).map(({ name, steps, motes, willpower }) => `${name} ×${steps} ${motes}m ${willpower}wp`);
/** A hit by 2 on an unhurt Solar, which comes to 7 damage dice. */
const HIT = [rolled(6, 8), WORST];

describe('mote pools', () => {
  const poolsOf = (entry) =>
    motePoolsOf(alone({ essence: 3, willpower: 6, virtues: { valor: 4 }, ...entry }).combatant);

  // Her Virtues are 4, 3, 2 and 2.
  test.each([
    ['solar', 15, 38],
    ['abyssal', 15, 38],
    ['infernal', 15, 38],
    ['lunar', 15, 40],
    ['sidereal', 12, 35],
    ['dragon-blooded', 9, 25],
    ['spirit', 60, 0],
    ['god-blooded', 38, 0],
    ['mortal', 0, 0],
  ])('of a %s', (type, personal, peripheral) => {
    expect(poolsOf({ type })).toMatchObject({ personal, peripheral });
  });

  test('artifacts come off the pool, even off one that is given', () => {
    expect(poolsOf({ type: 'solar', motes: 20, weapon: 'daiklave', armor: 'artifact-lamellar' }).free).toBe(12);
  });

  test('she may start partly drained', () => {
    expect(uses(spar({ a: solar({ motesSpent: 36, charms: ['first-excellency'] }), b: solar() }), 'a')).toEqual([
      'first-excellency ×3 3m 0wp',
    ]);
  });
});

describe('Excellencies', () => {
  const traits = { dexterity: 5, melee: 4, specialty: 1 };

  test.each([
    ['solar', 9, 9],
    ['lunar', 5, 5],
    ['sidereal', 2, 2],
    ['dragon-blooded', 5, 3],
    ['spirit', 9, 9],
    ['god-blooded', 4, 4],
  ])('the First gives a %s %i dice for %i motes', (type, dice, motes) => {
    const fight = spar({ a: solar({ type, traits, charms: ['first-excellency'] }), b: solar() });
    expect([sum(fight.of('attack', 'a')[0].attack) - 10, fight.of('charm')[0].motes]).toEqual([dice, motes]);
  });

  test("the Second's successes count as two dice against the cap, and add to DV", () => {
    const fight = spar({
      a: solar({ traits, charms: ['second-excellency', 'first-excellency'] }),
      b: knowing('second-excellency'),
    });
    expect(uses(fight, 'a').slice(0, 2)).toEqual(['second-excellency ×4 8m 0wp', 'first-excellency ×1 1m 0wp']);
    expect(fight.of('attack', 'a')[0]).toMatchObject({ result: 4, margin: 4 - (4 + 4) });
  });

  test.each([
    ['solar', 4],
    ['sidereal', 3],
    ['dragon-blooded', 3],
  ])('the Third costs a %s %i, keeps the better roll, and adds half the Ability to DV', (type, motes) => {
    const fighter = solar({ type, charms: ['third-excellency'] });
    const fight = spar({ a: fighter, b: fighter }, [rolled(2, 8), WORST, rolled(3, 8), WORST], {
      skill: [rolled(5, 8), rolled(1, 8)],
    });
    expect(fight.of('attack').map((attack) => [attack.result, dvOf(attack)])).toEqual([
      [5, 6],
      [3, 6],
    ]);
    expect(fight.of('charm')[0].motes).toBe(motes);
  });

  test('Infinite Mastery takes a mote off each use for every two committed', () => {
    const fight = spar({ a: knowing({ name: 'infinite-mastery', upTo: 3 }, 'first-excellency'), b: solar() }, [], {
      ticks: 6,
    });
    expect(uses(fight, 'a').slice(0, 2)).toEqual(['infinite-mastery ×3 6m 1wp', 'first-excellency ×8 5m 0wp']);
    expect(uses(fight, 'a').filter((use) => use.startsWith('infinite'))).toHaveLength(1);
  });
});

describe('against odds worked out by hand', () => {
  const FIGHTS = 30_000;
  const rowsOf = (a, b, ticks = 1) => simulate(freeForAll({ a, b }, 'core', { limits: { ticks } }), FIGHTS).row;
  const fourDice = { name: 'first-excellency', upTo: 4 };

  test('an Excellency on an attack', () => {
    expect(errorsFrom(rowsOf(knowing(fourDice), solar())('a.hitRate'), reaches(5, 12))).toBeLessThan(4);
  });

  test('an Excellency on a DV', () => {
    const chance = [0, 1, 2, 3, 4, 5, 6, 7, 8].reduce(
      (total, added) => total + exactly(added, 4) * reaches(5 + added, 8),
      0,
    );
    expect(errorsFrom(rowsOf(solar(), knowing(fourDice))('a.hitRate'), chance)).toBeLessThan(4);
  });

  test('a perfect defence, with motes for two attacks of three', () => {
    // She is never hurt, and she acts on the same ticks, so her DV stays 4.
    const row = rowsOf(
      solar({ armor: { hardness: 99 } }),
      solar({ motes: 17, armor: { hardness: 99 }, charms: ['seven-shadow-evasion'] }),
      11,
    );
    expect(errorsFrom(row('b.hitsTaken.mean'), reaches(5, 8))).toBeLessThan(4);
    expect(errorsFrom(row('a.ends.hardness'), reaches(5, 8) / 3)).toBeLessThan(4);
    expect(
      ['b.perfectRate', 'a.ends.perfect', 'b.motesSpent.mean', 'b.outOfMotes'].map((name) => row(name).value),
    ).toEqual([2 / 3, 2 / 3, 16, 1]);
  });
});

describe('the catalogue', () => {
  test.each([
    ['seven-shadow-evasion', 8, 3, false],
    ['heavenly-guardian-defense', 8, 4, false],
    ['flowing-body-evasion', 10, 4, false],
    ['adamant-skin-technique', 8, 4, true],
  ])('%s costs %i motes, or before the errata %i', (charm, motes, older, afterHit) => {
    const fights = ['core', 'pre-errata'].map((rules) =>
      spar({ a: solar(), b: knowing(charm) }, [BEST, BEST], { rules }),
    );
    expect(fights.map((fight) => fight.of('charm')[0].motes)).toEqual([motes, older]);
    expect([fights[0].of('perfect'), fights[0].of('wound', 'b')]).toMatchObject([[{ afterHit }], []]);
  });

  test('a perfect parry needs something to parry with', () => {
    expect(
      spar({ a: solar(), b: solar({ weapon: { tags: 'ranged' }, charms: ['heavenly-guardian-defense'] }) }).of('charm'),
    ).toEqual([]);
  });

  test('Hungry Tiger counts the margin twice, and Fire and Stones adds up to Strength in dice after soak', () => {
    expect(spar({ a: knowing('hungry-tiger-technique'), b: solar() }, HIT).of('damage')[0].dice).toBe(9);
    expect(
      spar({ a: knowing('fire-and-stones-strike'), b: solar({ armor: { lethal: 20 } }) }, HIT).of('damage')[0].dice,
    ).toBe(1 + 2);
  });

  test('Spirit Strengthens the Skin removes dice after soak, or before the errata before it', () => {
    const b = solar({ motes: 3, armor: { lethal: 5 }, charms: ['spirit-strengthens-the-skin'] });
    expect(['core', 'pre-errata'].map((rules) => spar({ a: solar(), b }, HIT, { rules }).of('damage')[0].dice)).toEqual(
      [0, 2],
    );
  });

  test('Iron Whirlwind gives Dexterity + 1 attacks at the full pool, for a DV penalty of 1', () => {
    const fight = spar({ a: knowing('iron-whirlwind-attack'), b: solar({ weapon: { speed: 1 } }) }, [], { ticks: 2 });
    expect(fight.of('attack', 'a').map((attack) => [sum(attack.attack), dvOf(attack)])).toEqual([
      [8, 4],
      [8, 3],
      [8, 2],
      [8, 1],
      [8, 0],
    ]);
    expect([uses(fight, 'a'), dvOf(fight.of('attack', 'b')[1])]).toEqual([['iron-whirlwind-attack ×1 5m 1wp'], 3]);
  });

  test('a counterattack costs 1 DV, and is never countered', () => {
    const fight = spar({
      a: solar({ weapon: { rate: 2 }, tactics: { flurry: 2 }, charms: ['solar-counterattack'] }),
      b: knowing('solar-counterattack'),
    });
    const attacks = fight
      .of('attack')
      .map((attack) => `${attack.who}${attack.counter ? ' counters' : ''} at ${dvOf(attack)}`);
    expect(attacks).toEqual(['a at 4', 'b counters at 4', 'a at 2', 'b counters at 4', 'b at 4', 'a counters at 2']);
  });

  test('Dipping Swallow ignores the penalties on Parry, and waits until there are some', () => {
    const fight = spar({
      a: solar({ weapon: { rate: 3 }, tactics: { flurry: 3 } }),
      b: knowing('dipping-swallow-defense'),
    });
    expect([fight.of('attack', 'a').map(dvOf), fight.of('charm').length]).toEqual([[4, 4, 4], 2]);
  });

  test('Fivefold Bulwark takes an action of Speed 6, and then ends onslaught and 1 of each action penalty', () => {
    const fight = spar(
      { b: knowing('fivefold-bulwark-stance'), a: solar({ weapon: { rate: 2, speed: 7 }, tactics: { flurry: 2 } }) },
      [],
      { ticks: 8 },
    );
    expect(fight.of('attack', 'b').map(({ tick }) => tick)).toEqual([6]);
    expect(fight.of('attack', 'a').map(dvOf)).toEqual([4, 4, 4, 4]);
  });
});

describe('ambush', () => {
  const ambushed = (b, draws) => spar({ a: solar(), b }, draws, { ticks: 6, more: { ambush: 'a' } });

  test("meets DV 0 on each member's first action, which no perfect dodge can answer", () => {
    expect(ambushed(solar()).of('attack').map(dvOf)).toEqual([0, 4, 4, 4]);
    expect(
      ambushed(knowing('seven-shadow-evasion'))
        .of('perfect')
        .map(({ tick }) => tick),
    ).toEqual([5]);
  });

  test('but Adamant Skin still works, and Surprise Anticipation lifts it', () => {
    expect(ambushed(knowing('adamant-skin-technique'), HIT).of('perfect')).toMatchObject([{ tick: 0 }]);
    const wary = ambushed(knowing('surprise-anticipation-method'));
    expect([dvOf(wary.of('attack')[0]), uses(wary, 'b')]).toEqual([4, ['surprise-anticipation-method ×1 1m 0wp']]);
  });
});

describe('homebrew effects', () => {
  test.each([
    [homebrew('attack', { effect: { damage: 3 } }), null, { dice: 10 }],
    [homebrew('hit', { effect: { damageType: 'aggravated' } }), null, { type: 'aggravated', soak: 0 }],
    [null, homebrew('struck', { effect: { soak: 'self.essence + 1' } }), { dice: 4 }],
    [null, homebrew('defense', { effect: { hardness: 8 } }), { dice: 0 }],
  ])('%j against %j', (mine, hers, step) => {
    expect(
      spar({ a: solar({ charms: mine ? [mine] : [] }), b: solar({ charms: hers ? [hers] : [] }) }, HIT).of('damage')[0],
    ).toMatchObject(step);
  });

  test('a change of target number', () => {
    const fight = spar({ a: knowing(homebrew('attack', { effect: { targetNumber: 1 } })), b: solar() }, [1000, WORST]);
    expect(fight.of('attack')[0].result).toBe(8);
  });

  test('an effect lasts its ticks, and is not bought again meanwhile', () => {
    const charm = homebrew('turn', { cost: '2m', effect: { dice: 2 }, lasts: 7, if: 'tick < 10' });
    const fight = spar({ a: knowing(charm), b: solar() }, [], { ticks: 11 });
    expect([fight.of('attack', 'a').map(({ attack }) => sum(attack)), fight.of('charm').length]).toEqual([
      [10, 10, 8],
      1,
    ]);
  });

  test('a penalty laid on the foe starts on the next tick', () => {
    const fight = spar({ a: knowing(homebrew('hit', { foe: { dice: -3, dv: -1 }, lasts: 5 })), b: solar() }, HIT, {
      ticks: 11,
    });
    expect(fight.of('attack', 'b').map(({ attack }) => sum(attack))).toEqual([8, 5, 8]);
    expect(fight.of('attack', 'a').map(dvOf)).toEqual([4, 3, 4]);
  });

  test('a cost in health levels is paid until one more would put her down', () => {
    const fight = spar({ a: knowing(homebrew('attack', { cost: '2hl', effect: { dice: 1 } })), b: solar() }, [], {
      ticks: 30,
    });
    expect([fight.of('charm').length, fight.after('a')]).toMatchObject([3, { lethal: 6, down: false, bleeding: 'no' }]);
  });

  test('healing and stopping bleeding are bought only as far as they are needed', () => {
    const charms = [
      homebrew('turn', { cost: 1, effect: 'stopBleeding' }),
      { name: 'Mend', trigger: 'turn', cost: 1, effect: { heal: 2 }, upTo: 9 },
    ];
    const fight = spar({ a: solar({ wounds: { lethal: 5 }, charms }), b: solar() }, [], { ticks: 11 });
    expect([uses(fight, 'a'), fight.after('a').lethal]).toEqual([['Homebrew ×1 1m 0wp', 'Mend ×3 3m 0wp'], 0]);
  });

  test('a clot Charm is paid for on each roll', () => {
    const a = solar({
      motes: 4,
      traits: { stamina: 2, resistance: 0 },
      wounds: { lethal: 10 },
      charms: [{ name: 'resistance-excellency', if: 'self.bleeding' }],
    });
    const { row } = simulate(freeForAll({ a }, 'rocket-tag'), 20_000);
    expect(errorsFrom(row('a.death'), (1 - reaches(2, 2)) ** 2)).toBeLessThan(4);
    expect(errorsFrom(row('a.motesSpent.mean'), 4 - 2 * reaches(2, 2))).toBeLessThan(4);
  });
});

describe('Willpower and stunts', () => {
  test('Willpower buys one success or 1 DV, once an action, and extras have none', () => {
    const a = (type) => solar({ type, weapon: { rate: 2 }, tactics: { flurry: 2, willpower: 'always' } });
    const fight = spar({ a: a('solar'), b: a('solar') });
    expect(fight.of('attack').map((attack) => [attack.result, dvOf(attack)])).toEqual([
      [1, 5],
      [0, 3],
      [0, 4],
      [0, 3],
    ]);
    expect(spar({ a: a('extra'), b: solar() }).of('charm')).toEqual([]);
  });

  test('a stunt adds dice or DV, and the best one that worked returns motes at the refresh', () => {
    const a = solar({ stunts: { 1: '50%', 3: '10%' }, motesSpent: 20 });
    const options = { ticks: 6, skill: [Math.round(0.3 * BEST), WORST, BEST, BEST] };
    const fight = spar({ a, b: solar() }, [rolled(9, 9), WORST, MISS], options);
    expect([sum(fight.of('attack')[0].attack), dvOf(fight.of('attack')[1])]).toEqual([9, 7]);
    expect(fight.of('regain')).toMatchObject([{ tick: 5, motes: 6 }]);
    expect(
      spar({ a, b: solar() }, [rolled(9, 9), WORST, MISS], { ...options, rules: 'pre-errata' }).of('regain'),
    ).toMatchObject([
      { tick: 0, motes: 2 },
      { tick: 0, motes: 6 },
    ]);
  });

  test('motes that a lasting Charm holds are not regained', () => {
    const a = solar({
      stunts: { 3: 1 },
      charms: [homebrew('turn', { cost: 10, effect: { soak: 1 }, lasts: 'scene' })],
    });
    expect(spar({ a, b: solar() }, [], { ticks: 11 }).of('regain')).toEqual([]);
  });
});

describe('Combos', () => {
  const charms = ['hungry-tiger-technique', { name: 'first-excellency', upTo: 1 }];
  const used = (more, rules) =>
    uses(
      spar({ a: solar({ charms, weapon: { rate: 2 }, tactics: { flurry: 2 }, ...more }), b: solar() }, [], { rules }),
      'a',
    ).map((use) => use.replace(/-.* /, ' '));

  test('under 2.5 Charms mix freely', () => {
    expect(used({}, 'core')).toEqual(['hungry 0wp', 'first 0wp', 'hungry 0wp', 'first 0wp', 'first 0wp']);
  });

  test('under 2.0 she uses one Charm between refreshes, as often as she likes', () => {
    expect(used({}, 'pre-errata')).toEqual(['hungry 0wp', 'hungry 0wp']);
  });

  test('a Combo lifts that for 1 Willpower an action', () => {
    const combos = [['hungry-tiger-technique', 'first-excellency']];
    expect(used({ combos }, 'pre-errata')).toEqual(['hungry 0wp', 'first 1wp', 'hungry 0wp', 'first 0wp', 'first 0wp']);
    expect(used({ combos, willpower: 0 }, 'pre-errata')).toEqual(['hungry 0wp', 'hungry 0wp']);
  });

  test("the Dragon-Blooded's reflexive Charms are exempt", () => {
    expect(used({ type: 'dragon-blooded' }, 'pre-errata')).toEqual(used({}, 'core'));
  });
});

test('a health cost and a hit both count, but only the hit is damage taken', () => {
  const a = knowing(homebrew('attack', { cost: { health: 1 }, effect: { damage: 1 } }));
  const fight = spar({ a, b: solar() }, [MISS, rolled(6, 8), damaged(2, 7)]);
  expect([fight.after('a').lethal, fight.of('wound', 'a')[0].levels]).toEqual([3, 2]);
});

describe('Charms together', () => {
  test('what a Charm lays on the foe lasts, while its own effect is for each use', () => {
    const fight = spar(
      { a: solar(), b: knowing(homebrew('defense', { effect: 'perfect', foe: { dice: -1 }, lasts: 'scene' })) },
      [],
      { ticks: 11 },
    );
    expect(fight.of('perfect')).toHaveLength(3);
  });

  test('one penalty from two different attackers does not stack', () => {
    const curser = knowing(homebrew('attack', { foe: { dice: -4 }, lasts: 'scene' }));
    const combatants = { first: curser, second: curser, foe: solar() };
    const fight = played(
      { rules: 'core', combatants, sides: { a: ['first', 'second'], b: 'foe' }, limits: { ticks: 6 } },
      [],
    );
    expect(fight.of('attack', 'foe').map(({ attack }) => sum(attack))).toEqual([8, 4]);
  });

  test('no counterattack follows a perfect dodge, but one follows a perfect parry', () => {
    const countersAfter = (perfect) =>
      spar({ a: solar(), b: knowing(perfect, 'solar-counterattack') })
        .of('attack')
        .filter(({ counter }) => counter).length;
    expect(['seven-shadow-evasion', 'heavenly-guardian-defense'].map(countersAfter)).toEqual([0, 1]);
  });

  test('allies roll to clot at once, so each sees the other as she was before the upkeep', () => {
    const bleeder = solar({
      wounds: { lethal: 15 },
      charms: [homebrew('clot', { effect: { successes: 9 }, uncapped: true, if: 'allies.bleeding > 0' })],
    });
    const combatants = { first: bleeder, second: bleeder, foe: solar() };
    const fight = played({ rules: 'rocket-tag', combatants, sides: { a: ['first', 'second'], b: 'foe' } }, []);
    expect(fight.of('clot').map(({ who, tick }) => `${who} ${tick}`)).toEqual(['first 0', 'second 0']);
  });

  test("a condition that looks at an ally's bleeding leaves her own clot roll alone", () => {
    const bleeder = (stamina) =>
      solar({
        traits: { stamina },
        wounds: { lethal: 15 },
        charms: [homebrew('clot', { effect: { dice: 1 }, if: 'allies.bleeding >= 0' })],
      });
    const { row } = simulate(
      { rules: 'rocket-tag', combatants: { frail: bleeder(1), hardy: bleeder(9) }, sides: { a: ['frail', 'hardy'] } },
      200,
    );
    expect(row('frail.death').value).toBe(1);
  });
});
