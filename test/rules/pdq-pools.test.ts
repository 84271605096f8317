import { expect, test } from 'vitest';
import { motePoolsOf } from '../../src/pdq/essence.js';
import { alone } from '../support/scenarios.js';

function poolsOf(entry, pdq = {}) {
  const { combatant, rules } = alone(entry, { extends: 'pdq-exalted', pdq });
  return motePoolsOf(combatant, rules);
}
const sizes = (...args) => {
  const { personal, peripheral } = poolsOf(...args);
  return `${personal} / ${peripheral}`;
};
const exalt = (type, essence, will, caste, more = {}) => ({
  type,
  essence,
  qualities: { Resolve: { rank: will, use: 'will' }, Caste: { rank: caste, use: 'caste' }, ...more },
});

test.each([
  ['solar', '10 / 20', '12 / 22', '17 / 32'],
  ['abyssal', '10 / 20', '12 / 22', '17 / 32'],
  ['infernal', '10 / 20', '12 / 22', '17 / 32'],
  ['lunar', '6 / 14', '10 / 20', '16 / 32'],
  ['sidereal', '6 / 14', '8 / 16', '12 / 27'],
])("a %s has the conversion's pools", (type, ...pools) => {
  expect([exalt(type, 2, 0, 2), exalt(type, 2, 2, 2), exalt(type, 3, 4, 4)].map((one) => sizes(one))).toEqual(pools);
});

test('will Qualities add up, and a Poor one subtracts', () => {
  const more = { Zeal: { rank: 'master', use: 'will' }, Timid: { rank: 'poor', use: 'will' } };
  expect(sizes(exalt('solar', 2, 2, 2, more))).toBe(`${6 + 6 + 4} / ${12 + 6 + 2 + 6}`);
});

test('a mortal has one pool, and only if she is awakened at Good or better', () => {
  const mortal = (rank) => ({ qualities: { Awakened: { rank, use: 'awakened' }, Grit: { rank: 2, use: 'will' } } });
  expect(['average', 'good', 'expert'].map((rank) => sizes(mortal(rank)))).toEqual(['0 / 0', '5 / 0', '7 / 0']);
});

test('"motes" replaces the formula, and a type without one has none until it is given one', () => {
  expect(sizes({ ...exalt('solar', 2, 2, 2), motes: 7 })).toBe('7 / 0');
  for (const type of ['dragon-blooded', 'god-blooded', 'spirit']) expect(sizes(exalt(type, 2, 2, 2))).toBe('0 / 0');
  const pools = { 'dragon-blooded': { personal: { essence: 1, will: 1 }, peripheral: { essence: 4, base: 3 } } };
  expect(sizes(exalt('dragon-blooded', 2, 2, 2), { pools })).toBe('4 / 11');
});

test('an artifact commits half its MOD or its own figure, and twice that if borrowed', () => {
  const armed = exalt('solar', 2, 0, 2, {
    Daiklave: { rank: 'master', artifact: true },
    Amulet: { rank: 'good', artifact: 'attuned', attune: 0 },
    Cursed: { rank: 'poor', artifact: true },
    Plate: { rank: 'expert', artifact: 'borrowed' },
    Wings: { rank: 'good', artifact: 'borrowed', attune: 5 },
  });
  expect(poolsOf(armed)).toMatchObject({ attuned: 3, borrowed: 4 + 10, free: 30 - 17 });
  const attunement = { motesPerMod: 0.75, borrowedMultiple: 4 };
  expect(poolsOf(armed, { attunement })).toMatchObject({ attuned: 5, borrowed: 12 + 20, free: 0 });
});
