/** Generated scenarios, for property tests. */
import fc from 'fast-check';

const upTo = (most, least = 0) => fc.integer({ min: least, max: most });
const some = (shape, requiredKeys = []) => fc.record(shape, { requiredKeys, noNullPrototype: true });

const quality = some(
  {
    rank: fc.constantFrom('poor', 'average', 'good', 'master'),
    use: fc.subarray(['attack', 'defense', 'initiative', 'toughness', 'armor-like', 'power-attack']),
  },
  ['rank'],
);

export const combatant = some(
  {
    type: fc.constantFrom('solar', 'lunar', 'dragon-blooded', 'mortal', 'extra'),
    traits: some(
      { strength: upTo(6), dexterity: upTo(6), stamina: upTo(5), melee: upTo(6), dodge: upTo(3), resistance: upTo(5) },
      ['melee'],
    ),
    qualities: some({ First: quality, Second: quality, Third: quality }, ['First']),
    oxBody: fc.array(fc.subarray([0, -1, -2], { minLength: 1 }), { maxLength: 2 }),
    weapon: fc.constantFrom('punch', 'knife', 'sledge', 'long-bow', 'grand-daiklave', 'reaper-daiklave'),
    armor: fc.constantFrom('none', 'buff-jacket', 'artifact-lamellar'),
    wounds: some({ lethal: upTo(8), bashing: upTo(8) }),
    tactics: some({ flurry: upTo(3, 1), target: fc.constantFrom('random', 'first') }),
  },
  ['traits', 'qualities'],
);

export const presets = fc.shuffledSubarray(
  ['core', 'rocket-tag', 'pre-errata', 'pdq-exalted', 'pdq-classic', 'pdq-core-track', 'pdq-rocket-tag'],
  { minLength: 1, maxLength: 3 },
);

const side = some({ a: upTo(7, 1), b: upTo(2), c: upTo(1) }, ['a']);

export const scenario = fc.record({
  rules: presets,
  combatants: fc.record({ a: combatant, b: combatant, c: combatant }),
  sides: some({ red: side, blue: side, green: side }, ['red', 'blue']),
  limits: fc.record({ ticks: upTo(120, 1), aftermath: upTo(60) }),
});
