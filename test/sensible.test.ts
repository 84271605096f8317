import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadScenario } from '../dist/index.js';
import { freeForAll, simulate, variantOf } from './support/scenarios.js';
import { rolled, sum } from './support/script.js';
import { solar, spar } from './support/sparring.js';

const sensibly = (more) => solar({ tactics: { charms: 'sensible' }, ...more });
const brute = (more) => solar({ weapon: { accuracy: 8, damage: 10 }, ...more });
const names = (fight, who) => fight.of('charm', who).map(({ name }) => name);
const isWinOf = (side) => (row) => !row.scene && row.subject === side && row.metric === 'win';

describe('sensible play', () => {
  test("a perfect defence goes on an attack that threatens her, and not on an extra's jab", () => {
    const against = (foe) =>
      simulate({ rules: 'core', sides: { a: 'starting-abyssal', b: foe }, limits: { ticks: 7 } }, 300).row(
        'starting-abyssal.perfectRate',
      ).value;
    expect(against({ 'regular-extra': 3 })).toBe(0);
    expect(against('glass-cannon')).toBeGreaterThan(0.5);
  });

  test('she meets a slight attack with dice, which are cheaper, and keeps her perfect defence for a heavy one', () => {
    const b = sensibly({ charms: ['seven-shadow-evasion', 'first-excellency'] });
    expect([solar(), brute()].map((a) => names(spar({ a, b }), 'b')[0])).toEqual([
      'first-excellency',
      'seven-shadow-evasion',
    ]);
  });

  test('her last motes are dearer than her first', () => {
    const used = (motes) => names(spar({ a: solar(), b: sensibly({ motes, charms: ['seven-shadow-evasion'] }) }), 'b');
    // The attack promises 1.05 of her 7 levels. 8 motes must save 4 / (10 + motes) of them: 1.56, or 0.47.
    expect([8, 50].map(used)).toEqual([[], ['seven-shadow-evasion']]);
  });

  test('she puts nothing into an attack that will meet a perfect defence anyway', () => {
    const a = brute({ tactics: { charms: 'sensible' }, charms: ['first-excellency'] });
    const first = (motes) => spar({ a, b: sensibly({ motes, charms: ['seven-shadow-evasion'] }) }).of('charm')[0];
    expect(first(8)).toMatchObject({ who: 'b', name: 'seven-shadow-evasion' });
    expect(first(7)).toMatchObject({ who: 'a', name: 'first-excellency' });
  });

  test("she holds back just the same when her foe's perfect defence has a condition", () => {
    const a = brute({ tactics: { charms: 'sensible' }, charms: ['first-excellency'] });
    const b = sensibly({ charms: { 'seven-shadow-evasion': { if: 'self.motes > 0' } } });
    expect(spar({ a, b }).of('charm')[0].who).toBe('b');
  });

  test('she buys no dice for an attack that is sure to hit, when armour would swallow the margin', () => {
    const a = sensibly({ charms: ['first-excellency'], weapon: { accuracy: 12 } });
    const first = (lethal) => spar({ a, b: solar({ armor: { lethal } }) }).of('attack')[0];
    expect([0, 40].map((lethal) => sum(first(lethal).attack))).toEqual([28, 20]);
  });

  test('she counts the health that a Charm costs', () => {
    const used = (cost) => {
      const a = sensibly({ charms: [{ name: 'Fury', trigger: 'attack', cost, effect: { dice: 1 } }] });
      return names(spar({ a, b: solar() }), 'a');
    };
    expect(['1m', '1hl'].map(used)).toEqual([['Fury'], []]);
  });

  test('a perfect defence that costs only Willpower is kept for a heavy attack too', () => {
    const ward = { name: 'Ward', trigger: 'defense', cost: '1wp', effect: { perfect: true } };
    const b = sensibly({ motes: 0, charms: [ward] });
    expect([solar(), brute()].map((a) => names(spar({ a, b }), 'b'))).toEqual([[], ['Ward']]);
  });

  test('a better Dodge stops her counterattack only where giving it up would cost more than the attack back gains', () => {
    const b = sensibly({ stats: { dodgeDV: 5 }, weapon: { damage: 8 }, charms: ['solar-counterattack'] });
    const [slight, heavy] = [1, 40].map((damage) => names(spar({ a: solar({ weapon: { damage } }), b }), 'b'));
    expect([slight, heavy]).toEqual([['solar-counterattack'], []]);
  });

  test("she doesn't wait for a perfect soak that costs health, or that a condition may bar", () => {
    const first = (more) => {
      const soak = { name: 'Soak', trigger: 'struck', cost: 8, effect: { perfect: true }, ...more };
      return names(spar({ a: brute(), b: sensibly({ charms: ['seven-shadow-evasion', soak] }) }), 'b')[0];
    };
    // The attack misses, so one who waits spends nothing.
    expect([{}, { cost: '3hl' }, { if: 'tick > 9' }].map(first)).toEqual([
      undefined,
      'seven-shadow-evasion',
      'seven-shadow-evasion',
    ]);
  });

  test("under 2.0 she doesn't pass over her perfect defence for dice that would bar it", () => {
    const b = sensibly({ charms: [{ name: 'seven-shadow-evasion', cost: 8 }, 'first-excellency'] });
    expect(names(spar({ a: solar(), b }, [], { rules: 'pre-errata' }), 'b')).toEqual(['seven-shadow-evasion']);
  });

  test('of two perfect defences she uses the cheaper, and weighs an attack against one that she can use', () => {
    const used = (a, ward) => {
      const charms = [{ name: 'Ward', trigger: 'defense', effect: { perfect: true }, ...ward }, 'seven-shadow-evasion'];
      return names(spar({ a, b: sensibly({ motes: 25, charms }) }), 'b');
    };
    for (const cost of ['20m', '2hl']) expect(used(brute(), { cost })).toEqual(['seven-shadow-evasion']);
    // This attack promises about half a level. 8 of her 25 motes must save 0.8, and 1 of them 0.1.
    const slight = solar({ weapon: { damage: 0 } });
    expect([{ cost: 1 }, { cost: 1, if: 'tick > 9' }].map((ward) => used(slight, ward))).toEqual([['Ward'], []]);
  });

  test('she buys no more DV or soak than the attack calls for', () => {
    const steps = (trigger, effect, draws) => {
      const b = sensibly({ motes: 500, charms: [{ name: 'Ward', trigger, cost: 1, effect, upTo: 50 }] });
      return spar({ a: solar(), b }, draws).of('charm', 'b')[0].steps;
    };
    // 8 dice promise 4 successes, and her Parry is 4.
    expect(steps('defense', { dv: 1 })).toBe(2);
    // A margin of 2 makes 8 raw damage, against her soak of 1.
    expect(steps('struck', { soak: 1 }, [rolled(6, 8)])).toBe(7);
  });

  test('she weighs a target number against its price', () => {
    const used = ([cost, targetNumber]) => {
      const a = sensibly({ charms: [{ name: 'Fate', trigger: 'attack', cost, effect: { targetNumber } }] });
      return names(spar({ a, b: solar() }), 'a');
    };
    const [cheap, dear, worse] = [
      ['1m', 6],
      ['3hl', 6],
      ['1m', 8],
    ].map(used);
    expect([cheap, dear, worse]).toEqual([['Fate'], [], []]);
  });

  test('she rerolls no attack that is worth less than the reroll', () => {
    const used = (cost) => {
      const a = sensibly({ charms: [{ name: 'Again', trigger: 'attack', cost, effect: { reroll: true } }] });
      return names(spar({ a, b: solar() }), 'a');
    };
    // The attack promises 1.05 of her foe's 7 levels.
    expect(['1hl', '2hl'].map(used)).toEqual([['Again'], []]);
  });

  test("she doesn't pay to roll again for little more than the hit that she has", () => {
    const a = sensibly({
      weapon: { accuracy: 8 },
      charms: [{ name: 'Again', trigger: 'attack', cost: '1hl', effect: { reroll: true } }],
    });
    // 16 dice promise over 3 levels. 4 successes miss her foe's Parry, but 6 already deal 7 dice, or 2.8 levels.
    expect([4, 6].map((successes) => names(spar({ a, b: solar() }, [rolled(successes, 16)]), 'a'))).toEqual([
      ['Again'],
      [],
    ]);
  });

  /** Whether she buys it on the first tick, with an Excellency to spend on instead. */
  const buys = (charm, hers = {}, foe = solar()) => {
    const a = sensibly({ charms: [{ name: 'Own', ...charm }, 'first-excellency'], ...hers });
    return names(spar({ a, b: foe }), 'a').includes('Own');
  };

  test.each([
    ['a curse', { trigger: 'attack', foe: { dice: -2 }, lasts: 10 }],
    ['a curse on her turn', { trigger: 'turn', foe: { dv: -1 }, lasts: 10 }],
    ['lasting dice', { trigger: 'turn', effect: { dice: 2 }, lasts: 10 }],
    ['lasting soak', { trigger: 'defense', effect: { soak: 3 }, lasts: 10 }],
    ['a discount', { trigger: 'turn', effect: { discount: 1 }, lasts: 'scene' }],
    ['healing in an attack', { trigger: 'attack', effect: { heal: 1 } }],
    ['healing in a defence', { trigger: 'defense', effect: { heal: 1 } }],
    ['a target number for her DV', { trigger: 'defense', effect: { targetNumber: 4, dice: 2 } }],
    ['extra attacks', { trigger: 'turn', effect: { attacks: 2 } }],
  ])('she buys %s for 1 mote, and not for 30', (_, charm) => {
    expect([1, 30].map((cost) => buys({ ...charm, cost }, { wounds: { bashing: 1 } }))).toEqual([true, false]);
  });

  test('a Charm is worth more the longer it lasts, but not beyond the end of the fight', () => {
    const curse = (lasts) => ({ trigger: 'turn', cost: 10, foe: { dv: -1 }, lasts });
    const tough = { oxBody: 3 };
    expect([5, 'scene'].map((lasts) => buys(curse(lasts), tough, solar(tough)))).toEqual([false, true]);
    expect(buys(curse('scene'), tough, solar({ wounds: { bashing: 6 } }))).toBe(false);
  });

  test('she grudges no motes that she has no other use for', () => {
    const curse = { name: 'Own', trigger: 'attack', cost: 30, foe: { dice: -1 }, lasts: 5 };
    expect([buys(curse, { charms: [curse] }), buys(curse)]).toEqual([true, false]);
  });

  test('she buys a target number for her DV only with dice to roll at it', () => {
    const fate = { name: 'Own', trigger: 'defense', cost: 1, effect: { targetNumber: 4 } };
    const dice = { name: 'Dice', extends: 'first-excellency', trigger: 'defense' };
    expect(
      [
        [fate, dice],
        [dice, fate],
      ].map((charms) => buys(fate, { charms }, solar({ weapon: { accuracy: 4 } }))),
    ).toEqual([true, false]);
  });

  test('she spends nothing on extras while a rival stands', () => {
    const a = sensibly({ charms: ['hungry-tiger-technique'] });
    expect(names(spar({ a, mook: solar({ type: 'extra' }), rival: solar() }), 'a')).toEqual([]);
    expect(names(spar({ a, mook: solar({ type: 'extra' }) }), 'a')).toEqual(['hungry-tiger-technique']);
  });

  test('under 2.0 she uses no Charm that would bar her perfect defence', () => {
    const a = sensibly({ charms: ['hungry-tiger-technique', 'seven-shadow-evasion'] });
    expect(names(spar({ a, b: brute() }, [], { rules: 'pre-errata' }), 'a')).toEqual(['seven-shadow-evasion']);
  });

  test('under 2.0 she may bar one perfect defence, if a Combo leaves her another', () => {
    const a = sensibly({
      charms: ['hungry-tiger-technique', 'seven-shadow-evasion', 'adamant-skin-technique'],
      combos: [['hungry-tiger-technique', 'adamant-skin-technique']],
      weapon: { accuracy: 8 },
    });
    expect(names(spar({ a, b: solar() }, [], { rules: 'pre-errata' }), 'a')).toContain('hungry-tiger-technique');
  });
});

test.each([
  ['starting-solar', 'starting-abyssal'],
  ['glass-cannon', 'veteran-infernal'],
  ['ox-body-tank', 'ox-body-tank'],
])('no Charm makes %s clearly worse off against %s', (hers, foe) => {
  const duel = (charms) => ({
    rules: ['core', 'rocket-tag'],
    combatants: { hero: { extends: hers, charms }, foe: { extends: foe } },
    sides: { heroes: ['hero'], foes: ['foe'] },
  });
  const wins = (charms) => simulate(duel(charms), 600).rows.filter(isWinOf('heroes'));
  const withAll = wins({});
  for (const { name } of variantOf(duel({})).sides[0].groups[0].combatant.charms) {
    const without = wins({ [name]: { if: 'never' } });
    for (const i of [0, 1]) expect(withAll[i].high, `${name}, ${without[i].variant}`).toBeGreaterThan(without[i].low);
  }
});

/** Her wins against a twin who has only the First Excellency, and so would win about half without these. */
function winsWith(...charms) {
  const foe = { extends: 'starting-solar', oxBody: 0, charms: ['first-excellency'] };
  const hero = { extends: 'foe', charms: [...charms, 'first-excellency'] };
  return simulate(freeForAll({ hero, foe }), 600).row('hero.win');
}

test.each([
  ['one die', { cost: 1, effect: { lessDice: 1 } }],
  ['more dice than any hit has', { cost: 5, effect: { lessDice: 30 } }],
  ['dice for Willpower', { cost: '1m, 1wp', effect: { lessDice: 5 } }],
  ['dice on a condition that never holds', { cost: 1, effect: { lessDice: 9 }, if: 'tick < 0' }],
])("she doesn't lose by hoarding her motes for a Charm that removes %s", (_, charm) => {
  expect(winsWith({ name: 'Hide', trigger: 'struck', ...charm }).high).toBeGreaterThan(0.49);
});

test.each([
  ['a curse', { trigger: 'turn', cost: 15, foe: { dv: -1 }, lasts: 10 }],
  ['lasting damage', { trigger: 'attack', cost: 15, effect: { damage: 3 }, lasts: 5 }],
  ['a target number', { trigger: 'defense', cost: 15, effect: { targetNumber: 4 } }],
])("she doesn't lose by knowing %s that is too dear", (_, charm) => {
  expect(winsWith({ name: 'Dear', ...charm }).high).toBeGreaterThan(0.49);
});

test.each([
  ['curse', { trigger: 'attack', cost: 8, foe: { dice: -4 }, lasts: 'scene' }],
  ['stance', { trigger: 'turn', cost: 3, effect: { dv: 2 }, lasts: 'scene', speed: 5 }],
])('a good %s does as much for her as when she always uses it', (_, charm) => {
  expect(winsWith({ name: 'Good', ...charm }).value).toBeGreaterThan(
    winsWith({ name: 'Good', ...charm, if: 'always' }).low,
  );
});

describe('under PDQ', () => {
  const winsBy = (charm) => {
    const foe = { extends: 'pdq-night', charms: ['solar-excellency'] };
    const hero = { extends: 'foe', charms: [{ name: 'Own', ...charm }, 'solar-excellency'] };
    return simulate(freeForAll({ hero, foe }, 'pdq-exalted'), 1500).row('hero.win');
  };

  test.each([
    ['dear damage', { trigger: 'attack', cost: 6, effect: { damage: 1 } }],
    ['dear damage that lasts', { trigger: 'attack', cost: 12, effect: { damage: 1 }, lasts: 'scene' }],
    ['dear healing', { trigger: 'attack', cost: 12, effect: { heal: 1 } }],
    ['a dear Charm of her turn', { trigger: 'turn', cost: 12, effect: { damage: 1 }, lasts: 'scene' }],
    ['dear extra attacks', { trigger: 'turn', cost: 12, effect: { attacks: 2 } }],
    ['a slight defence that would bar her upshifts', { trigger: 'defense', cost: 1, effect: { dv: 1 }, lasts: 10 }],
  ])("she doesn't lose by knowing %s", (_, charm) => {
    expect(winsBy(charm).high).toBeGreaterThan(0.49);
  });

  test('she gains by a cheap curse', () => {
    expect(winsBy({ trigger: 'attack', cost: 2, foe: { shifts: -1 }, lasts: 'scene' }).low).toBeGreaterThan(0.6);
  });
});

test('a perfect defence helps her against a twin who has none', () => {
  const set = ['combatants.hero.extends=perfect-defence'];
  const { rows } = simulate(loadScenario('scenarios/studies/one-more-charm.yaml', { set }), 1500);
  expect(rows.filter(isWinOf('heroes')).map(({ low }) => low > 0.5)).toEqual([true, true, true]);
});

test('on the shipped scenarios it is never clearly worse than always or never, and on some it beats both', () => {
  const shipped = readdirSync('scenarios')
    .filter((file) => file.endsWith('.yaml'))
    .map((file) => `scenarios/${file}`);
  const gains = [];
  for (const path of shipped) {
    for (const side of loadScenario(path).variants[0].sides) {
      const adepts = side.groups.filter(({ combatant }) => combatant.charms.length > 0);
      if (adepts.length === 0) continue;
      const wins = [];
      for (const habit of ['sensible', 'always', 'never']) {
        const set = adepts.map(({ combatant }) => `combatants.${combatant.name}.tactics.charms=${habit}`);
        const scenario = loadScenario(path, { set });
        const { rows } = simulate(scenario, scenario.variants[0].scenes.length > 0 ? 400 : 1500);
        wins.push(rows.filter(isWinOf(side.name)));
      }
      const [sensible, ...others] = wins;
      sensible.forEach((own, i) => {
        for (const other of others)
          expect(own.high, `${path}, ${side.name}, ${own.variant}`).toBeGreaterThanOrEqual(other[i].low);
        gains.push(others.every((other) => own.low > other[i].high));
      });
    }
  }
  expect(gains.filter(Boolean).length).toBeGreaterThanOrEqual(3);
});
