/** Scenarios that each make one rule decide the figures. Random ones reach these rules too faintly for a short run. */

const scenario = (preset, settings, combatants, sides, limits) => ({
  rules: [{ name: 'corner', extends: preset, ...settings }],
  combatants,
  sides,
  limits: { aftermath: 0, ...limits },
});
const duel = (preset, settings, a, b, limits) => scenario(preset, settings, { a, b }, { x: ['a'], y: ['b'] }, limits);
const alone = (preset, settings, a, limits) => scenario(preset, settings, { a }, { x: ['a'] }, limits);

const harmless = { weapon: { accuracy: -9 } };
const unhurtable = { ...harmless, armor: { hardness: 99 } };
const neverClots = { clot: { difficulty: 30 } };
const quality = (rank, ...use) => ({ rank, use });
const swordsman = { qualities: { Sword: quality('master', 'attack') } };
const allRounder = {
  Sword: quality('master', 'attack'),
  Shield: quality('expert', 'defense'),
  Poet: quality('master'),
};

export const CORNERS = {
  'waiting for room': scenario(
    'core',
    { combat: { maxAttackers: 1 } },
    {
      a: { type: 'extra', traits: { wits: 0 }, weapon: { speed: 1 } },
      b: { ...unhurtable, traits: { wits: 0, melee: 20 }, weapon: { speed: 20 } },
    },
    { x: { a: 2 }, y: ['b'] },
    { ticks: 6 },
  ),
  'a late start': duel('core', {}, { traits: { wits: 20 }, ...unhurtable }, { traits: { wits: 0 } }, { ticks: 6 }),
  'a botched Join Battle': duel(
    'core',
    { dice: { targetNumber: 10 } },
    { traits: { wits: 4 }, ...unhurtable },
    unhurtable,
    { ticks: 6 },
  ),
  'a very slow weapon': duel('core', {}, { ...unhurtable, weapon: { speed: 40 } }, unhurtable, { ticks: 75 }),
  'wounds within a flurry': duel(
    'core',
    { health: { levels: ['-0', ...Array(30).fill('-4'), 'incap'] } },
    { traits: { melee: 14 }, weapon: { rate: 3, damage: 6 }, tactics: { flurry: 3 } },
    { traits: { dodge: 8 }, ...harmless },
    { ticks: 1 },
  ),
  'raw damage equal to hardness': duel(
    'core',
    {},
    {},
    { traits: { dexterity: 0 }, armor: { hardness: 3 } },
    { ticks: 20 },
  ),
  'bleeding from before the fight': alone(
    'rocket-tag',
    { bleeding: neverClots },
    { wounds: { lethal: 19 } },
    { aftermath: 4 },
  ),
  'bleeding with no turns to take': alone(
    'rocket-tag',
    { bleeding: neverClots },
    { wounds: { lethal: 16 } },
    { aftermath: 19 },
  ),
  'internal bleeding': alone('rocket-tag', { bleeding: neverClots }, { wounds: { bashing: 40 } }, { aftermath: 8 }),
  'the dying clock': alone('core', {}, { type: 'lunar', oxBody: 1, wounds: { lethal: 12 } }, { aftermath: 18 }),
  'bleeding for each attack': duel(
    'rocket-tag',
    { bleeding: neverClots },
    { wounds: { lethal: 16 }, weapon: { rate: 3 }, tactics: { flurry: 3 } },
    unhurtable,
    { ticks: 30 },
  ),
  'a durable mortal': scenario(
    'pdq-exalted',
    {},
    {
      a: swordsman,
      b: { qualities: { Hide: quality('epic', 'toughness') }, durable: true },
      c: { qualities: { Hide: quality('epic', 'toughness') } },
    },
    { x: { a: 2 }, y: ['b', 'c'] },
    { ticks: 10 },
  ),
  'absorbing evenly': duel(
    'pdq-exalted',
    {},
    { qualities: allRounder, wounds: { lethal: 4 }, tactics: { absorb: 'evenly' } },
    { qualities: allRounder },
    { ticks: 10 },
  ),
  'absorbing by a list': duel(
    'pdq-exalted',
    {},
    { qualities: allRounder, wounds: { bashing: 5 }, tactics: { absorb: ['Shield'] } },
    { qualities: allRounder },
    { ticks: 10 },
  ),
  'bleeding after a winning blow': duel(
    'pdq-rocket-tag',
    { bleeding: neverClots },
    { ...swordsman, wounds: { lethal: 18 }, weapon: { damage: 20 } },
    { ...swordsman, type: 'extra' },
    { ticks: 30 },
  ),
};
