import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RANKS } from '../../src/game/combatant.js';
import { accountOf } from '../../src/pdq/creation/account.js';
import { charmPrice, essencePrice, isFavored, rankPrice } from '../../src/pdq/creation/prices.js';
import { CHARACTERS } from '../../src/scenario/catalogue/characters.js';
import { overlay } from '../../src/scenario/read/document.js';
import { accountsOf } from '../../src/study/accounts.js';
import { alone, freeForAll, scenarioOf } from '../support/scenarios.js';

const charm = (quality, more) => ({ trigger: 'turn', effect: { heal: 1 }, quality, ...more });
const charmsOn = (quality, count) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`${quality} ${i + 1}`, charm(quality)]));

/** 18 points, 6 of them favoured, and no XP spent. */
const anyone = {
  qualities: { Sword: 'master', Ride: 'master', Lore: 'expert', Sail: 'good', Proud: 'poor' },
  specialMoves: { Slash: 'Sword' },
  creation: { pursuit: 'Duelling', motivation: 'Free the river towns', favored: ['Sword'] },
};
const exalt = overlay(anyone, {
  qualities: { Dawn: { rank: 'good', use: 'caste' } },
  creation: { caste: 'Dawn', greatCurse: { name: 'Wrath', trigger: 'Cruelty', effect: 'She rages' } },
});
const mortal = overlay(anyone, { qualities: { Climb: 'expert' } });

const LEGAL = {
  solar: overlay(exalt, { type: 'solar', charms: { ...charmsOn('Sword', 4), ...charmsOn('Ride', 6) } }),
  lunar: overlay(exalt, {
    type: 'lunar',
    spiritForm: 'Ride',
    charms: { ...charmsOn('Sword', 2), ...charmsOn('Ride', 5), Shift: charm(undefined, { knack: true }) },
    creation: { tell: 'Stripes' },
  }),
  sidereal: overlay(exalt, { type: 'sidereal', charms: charmsOn('Sword', 4) }),
  terrestrial: overlay(exalt, { type: 'dragon-blooded', motes: 20, charms: charmsOn('Sword', 2) }),
  godBlooded: overlay(anyone, { type: 'god-blooded', motes: 9, qualities: { Ghost: { rank: 0, use: 'caste' } } }),
  awakened: overlay(mortal, { qualities: { Sail: { rank: 'good', use: 'awakened' } } }),
  mortal,
};
LEGAL.abyssal = { ...LEGAL.solar, type: 'abyssal' };

const SETTINGS = alone({}, 'pdq-exalted').rules;

/** She is read under Exalted rules, where any Charm will do, and then judged under PDQ's. */
function account(who, change = {}, creation = {}) {
  const { combatant } = alone({ ...overlay(LEGAL[who], change), traits: { melee: 1 } });
  return accountOf(combatant, overlay(SETTINGS, { pdq: { creation } }));
}
const broken = (...args) => account(...args).broken.map(({ step, sentence }) => `${step} ${sentence}`);
const buys = (bought, earned = 100) => ({ creation: { bought, earned } });
const says = (creation) => ({ creation });
const without = (who, key) => ({ creation: { ...LEGAL[who].creation, [key]: undefined } });

test.each(Object.keys(LEGAL))('a %s made by the steps is legal', (who) => {
  expect(account(who)).toMatchObject({ broken: [], unusual: [], xp: { spent: 0, total: 12, left: 12 } });
});

describe('each rule, broken alone', () => {
  const awake = { rank: 'good', use: 'awakened' };
  test.each([
    ['lunar', without('lunar', 'tell'), /^1 one has no "tell"/],
    ['solar', says({ tell: 'Stripes' }), /^1 .*only a Lunar/],
    ['mortal', { durable: true }, /^1 one is durable/],
    ['mortal', { type: 'extra' }, /^1 .*type extra/],
    ['solar', { type: 'spirit' }, /^1 .*type spirit/],
    ['solar', without('solar', 'caste'), /^2 one names no "caste"/],
    ['solar', { qualities: { Dawn: { rank: 'expert' } } }, /^2 .*Dawn at Expert, but is given it at Good/],
    ['solar', { qualities: { Dusk: { rank: 'good', use: 'caste' } } }, /^2 one has 2 Qualities .*\(Dawn, Dusk\)/],
    ['solar', says({ favored: ['Sword', 'Dawn'] }), /^2 one lists Dawn as favoured/],
    ['godBlooded', { qualities: { Ghost: { rank: 'good' } } }, /^2 .*Ghost at Good, but is given it at Average/],
    ['mortal', { qualities: { Dawn: { rank: 'good', use: 'caste' } } }, /^2 one has a Caste \(Dawn\)/],
    ['mortal', without('mortal', 'pursuit'), /^3 one has no "pursuit"/],
    ['solar', without('solar', 'motivation'), /^4 one has no "motivation"/],
    ['solar', { qualities: { Sail: 'expert' } }, /^5 one spends 20 Quality points, but gets 18\.$/],
    ['solar', { qualities: { Lore: 'good' } }, /^5 one spends 16 Quality points/],
    ['mortal', { qualities: { Climb: 'good' } }, /^5 one spends 20 Quality points, but gets 22 to 24/],
    ['mortal', { qualities: { Climb: 'master', Swim: 'good' } }, /^5 one spends 26 Quality points/],
    ['solar', { qualities: { Sword: 'expert', Sail: 'expert' } }, /^5 one puts 4 points in favoured .* least 6/],
    ['solar', { qualities: { Sword: 'elite', Lore: 'good' } }, /^5 .*Sword at Elite, but points buy nothing above/],
    ['solar', { qualities: { Proud: 'good', Lore: 'good' } }, /^5 one starts with no Poor Weaknesses/],
    ['solar', { qualities: { Vain: 'poor' } }, /^5 .*2 Poor Weaknesses \(Proud, Vain\)/],
    ['solar', { qualities: { Cook: 'average' } }, /^5 one has 1 Average Quality \(Cook\)/],
    ['solar', without('solar', 'greatCurse'), /^6 one has no "greatCurse"/],
    ['lunar', says({ greatCurse: { trigger: undefined } }), /^6 .*Curse no "trigger"/],
    ['mortal', says({ greatCurse: { name: 'Wrath' } }), /^6 .*only Exalts bear/],
    ['solar', { essence: 1 }, /^7 one has Essence 1, but starts with 2/],
    ['solar', { motes: 31 }, /^7 one has 31 motes, but her formulas give 30/],
    ['mortal', { motes: 3 }, /^7 one has 3 motes/],
    ['terrestrial', { motes: undefined }, /^7 one needs "motes"/],
    ['godBlooded', { motes: undefined }, /^7 one needs "motes"/],
    ['mortal', { qualities: { Sword: { rank: 'master', artifact: true } } }, /^7 .*commit 3 motes .* has none/],
    [
      'awakened',
      { qualities: { Lore: { rank: 'expert', artifact: true, attune: 4 } } },
      /^7 .*commit 4 motes .* has 3/,
    ],
    ['solar', { charms: charmsOn('Lore', 1) }, /^8 one starts with 11 Charms, but gets 10\./],
    ['solar', buys({ charms: ['Ride 1'] }), /^8 one starts with 9 Charms/],
    ['solar', { charms: { 'Sword 1': charm('Lore') } }, /^8 .*3 Charms on favoured .* least 4/],
    ['lunar', { charms: charmsOn('Lore', 1) }, /^8 one starts with 9 Charms, but gets up to 8/],
    ['lunar', { charms: { 'Sword 1': { knack: true } } }, /^8 .*1 Charm on favoured .* least 2/],
    ['lunar', buys({ charms: ['Shift'] }), /^8 one starts with no Knacks/],
    ['solar', { charms: { 'Ride 1': { knack: true } } }, /^8 .*only Lunars have Knacks/],
    ['solar', { charms: { 'Ride 1': { quality: undefined } } }, /^8 one has Ride 1 attached to no/],
    ['solar', { charms: { 'Ride 1': { essence: 3 } } }, /^8 .*needs Essence 3, but hers is 2/],
    ['solar', { charms: { 'Ride 1': charm('Proud') } }, /^8 .*is Poor, but a Charm of Essence 1 needs Good/],
    ['solar', { essence: 3, charms: { 'Ride 1': charm('Sail', { essence: 3 }) } }, /^8 .*Essence 3 needs Expert/],
    ['solar', { essence: 5, ...buys({}), charms: { 'Ride 1': charm('Lore', { essence: 5 }) } }, /needs Master/],
    ['godBlooded', { charms: charmsOn('Sword', 1) }, /^8 one starts with 1 Charm, but gets none/],
    ['mortal', { charms: charmsOn('Sword', 1), ...buys({ charms: ['Sword 1'] }) }, /^8 .*isn't awakened/],
    ['solar', { specialMoves: { Rear: 'Ride' } }, /^9 one starts with 2 Special Moves, but gets 1/],
    ['solar', buys({ specialMoves: ['Slash'] }), /^9 one starts with no Special Moves/],
    [
      'solar',
      { specialMoves: { a: 'Ride', b: 'Ride', c: 'Ride' }, ...buys({ specialMoves: ['a', 'b', 'c'] }) },
      /^9 one has 4 Special Moves, but may have only 3/,
    ],
    ['lunar', { spiritForm: undefined }, /^9 one has no "spiritForm"/],
    ['solar', { spiritForm: 'Ride' }, /^9 .*only a Lunar/],
    [
      'solar',
      { qualities: { Axe: { rank: 'good', artifact: 'borrowed' } }, specialMoves: { Slash: 'Axe' } },
      /^9 one has Slash on Axe, which is only borrowed/,
    ],
    ['solar', { essence: 4, ...buys({}, 6) }, /^10 one spends 19 XP, but has 18/],
    ['mortal', { essence: 2 }, /^10 one has Essence 2, but can reach only 1/],
    ['mortal', { essence: 11, qualities: { Sail: awake }, ...buys({}, 200) }, /^10 .*can reach only 10/],
    ['solar', buys({ ranks: { Proud: 1 } }), /^10 one buys 1 rank of Proud, which is only Poor/],
    ['solar', buys({ charms: ['Swrod 1'] }), /^10 .*no such Charm\. Did you mean "Sword 1"\?$/],
    ['solar', { combos: [['Ride 1', 'ride 1']] }, /^10 .*fewer than two/],
  ])('%s %#', (who, change, sentence) => {
    expect(broken(who, change)).toEqual([expect.stringMatching(sentence)]);
  });
});

describe('XP', () => {
  test("the prices are the conversion's table", () => {
    const prices = (favored) => RANKS.map((rank) => rankPrice(rank, favored, SETTINGS));
    expect(prices(false)).toEqual([4, 6, 4, 4, 8, 8, null]);
    expect(prices(true)).toEqual([3, 5, 3, 3, 7, 7, null]);
    expect([false, true].map((favored) => charmPrice(favored, SETTINGS))).toEqual([6, 5]);
    expect([1, 2, 5].map((dots) => essencePrice(dots, SETTINGS))).toEqual([8, 9, 12]);
    expect(rankPrice('master', true, alone({}, 'pdq-classic').rules)).toBeNull();
  });

  test('a Quality is favoured if she says so, unless it is her Caste', () => {
    const { combatant } = alone(overlay(exalt, says({ favored: ['sword', 'dawn'] })), 'pdq-exalted');
    expect(['Sword', 'Dawn', 'Ride'].map((name) => isFavored(combatant, name))).toEqual([true, false, false]);
  });

  test('every purchase is itemised', () => {
    const { items, xp, points, broken } = account('solar', {
      essence: 4,
      qualities: { Sword: 'epic', Dawn: { rank: 'expert' }, Cook: 'expert', Bow: 'good', Proud: 'average' },
      charms: { Cut: charm('Sword'), Recall: charm('Lore') },
      specialMoves: { Feint: 'Sword', Rear: 'Ride' },
      combos: [['Cut', 'Sword 1', 'Sword 2']],
      creation: {
        favored: ['Sword', 'Bow'],
        earned: 70,
        bought: {
          ranks: { Sword: 2, Dawn: 1, Cook: 2, Bow: 1, Proud: 1 },
          charms: ['Cut', 'Recall'],
          specialMoves: ['Feint', 'Rear'],
          changedMoves: ['Ride'],
        },
      },
    });
    expect(items.filter(({ step }) => step === 10).map(({ what, detail, xp }) => `${xp} ${what}: ${detail}`)).toEqual([
      '9 Essence: 2 to 3',
      '10 Essence: 3 to 4',
      '7 Sword: Master to Elite',
      '7 Sword: Elite to Epic',
      '4 Proud: Poor to Average',
      '4 Dawn: Good to Expert',
      '6 Cook: new, at Good',
      '4 Cook: Good to Expert',
      '5 Bow: new, at Good',
      '5 Cut: Charm on Sword',
      '6 Recall: Charm on Lore',
      '2 Feint: Special Move on Sword',
      '3 Rear: Special Move on Ride',
      '3 Special Move: changed to one on Ride',
      '5 Combo: Cut, Sword 1, Sword 2',
    ]);
    expect({ xp, points, broken }).toEqual({
      xp: { spent: 80, total: 82, left: 2 },
      points: { spent: 18, favored: 6, least: 18, most: 18 },
      broken: [],
    });
  });

  test("a God-Blooded's heritage is raised as a Quality that she has, and she and the awakened may buy Charms", () => {
    const charms = charmsOn('Sword', 1);
    const raised = { charms, qualities: { Ghost: { rank: 2 } }, ...buys({ ranks: { Ghost: 1 }, charms: 'Sword 1' }) };
    expect(account('godBlooded', raised)).toMatchObject({ xp: { spent: 4 + 5 }, broken: [] });
    const taught = { charms, essence: 2, ...buys({ charms: 'Sword 1' }) };
    expect(account('awakened', taught)).toMatchObject({ xp: { spent: 8 + 5 }, broken: [] });
  });

  test('ranks bought on top of a legal start leave its points alone, and cost what the table says', () => {
    const { combatant } = alone(mortal, 'pdq-exalted');
    // To raise from Poor, Average and so on, for a Quality that she has.
    const table = [4, 4, 4, 4, 8, 8];
    const raises = fc.tuple(...combatant.qualities.map(({ rank }) => fc.nat(6 - RANKS.indexOf(rank))));
    const property = fc.property(raises, (counts) => {
      const starts = combatant.qualities.map(({ rank }) => RANKS.indexOf(rank));
      const qualities = combatant.qualities.map((one, i) => ({ ...one, rank: RANKS[starts[i] + counts[i]] }));
      const ranks = qualities.map(({ name }, i) => ({ quality: name, count: counts[i] }));
      const creation = { ...combatant.creation, bought: { ...combatant.creation.bought, ranks } };
      const due = starts
        .flatMap((start, i) => table.slice(start, start + counts[i]).map((xp) => xp - Number(i === 0)))
        .reduce((a, b) => a + b, 0);
      const { points, xp, broken } = accountOf({ ...combatant, qualities, creation }, SETTINGS);
      expect([points.spent, xp.spent, broken.map(({ step }) => step)]).toEqual([22, due, due > 12 ? [10] : []]);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

test('a borrowed artifact costs no points, and a spirit form is outside the three Special Moves', () => {
  expect(broken('solar', { qualities: { Axe: { rank: 'epic', artifact: 'borrowed' } } })).toEqual([]);
  const three = { specialMoves: { a: 'Ride', b: 'Ride' }, ...buys({ specialMoves: ['a', 'b'] }) };
  expect(broken('lunar', three)).toEqual([]);
  expect(broken('lunar', three, { spiritFormCounts: true })).toEqual([expect.stringContaining('4 Special Moves')]);
});

test('a power attack or armor-like Quality with nothing behind it is unusual, but legal', () => {
  const armed = (name, more) => ({
    qualities: { [name]: { rank: anyone.qualities[name], use: 'power-attack', ...more } },
  });
  expect(account('solar', armed('Lore'))).toMatchObject({ broken: [], unusual: [{ step: 5 }] });
  for (const change of [armed('Lore', { artifact: true }), armed('Sword')])
    expect(account('solar', change).unusual).toEqual([]);
});

test.each([
  [{ points: 20 }, {}, 'but gets 20'],
  [{ points: 20, spendAll: false, solar: { charms: { least: 12, most: 12 } }, specialMoves: 2 }, {}, null],
  [{ pointsPerRank: 1, points: 9 }, {}, 'puts 3 points'],
  [{ topRank: 'elite' }, { qualities: { Sword: 'elite', Lore: 'good' } }, null],
  [{ weaknesses: 2 }, {}, 'must have 2'],
  [{ averageQualities: 1 }, { qualities: { Cook: 'average' } }, null],
  [{ essenceAboveMaster: 3 }, { qualities: { Sword: 'elite' }, ...buys({ ranks: { Sword: 1 } }) }, 'needs Essence 3'],
  [{ charmEssencePerRank: 1 }, { charms: { 'Ride 1': charm('Sail', { essence: 2 }) } }, 'needs Expert'],
  [{ xp: 8 }, { essence: 3 }, 'spends 9 XP, but has 8'],
  [{ prices: { essence: { perDot: 3 } } }, { essence: 3 }, 'spends 13 XP'],
])('the settings %j change the verdict', (settings, change, sentence) => {
  expect(broken('solar', change, settings)).toEqual(sentence ? [expect.stringContaining(sentence)] : []);
});

test('only those with a creation block are judged, under each PDQ variant', () => {
  const rules = ['core', 'pdq-exalted', { name: 'lean', extends: 'pdq-exalted', pdq: { creation: { points: 10 } } }];
  const hero = { ...mortal, traits: { melee: 1 } };
  const accounts = accountsOf(scenarioOf(freeForAll({ hero, rival: { extends: 'hero', creation: 'none' } }, rules)));
  expect(accounts.map(({ variant, combatant, broken }) => [variant, combatant, broken.length])).toEqual([
    ['pdq-exalted', 'hero', 0],
    ['lean', 'hero', 1],
  ]);
});

test('the stock characters are legal', () => {
  const rules = ['pdq-exalted', 'pdq-rocket-tag'];
  const accounts = accountsOf(scenarioOf({ rules, sides: { all: Object.keys(CHARACTERS) } }));
  expect(accounts.flatMap(({ broken, unusual }) => [...broken, ...unusual])).toEqual([]);
  expect(accounts).toHaveLength(2 * 11);
});
