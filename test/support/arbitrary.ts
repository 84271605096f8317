/** Generated scenarios, for property tests. */
import * as fc from 'fast-check';
import { CHARMS } from '../../src/scenario/catalogue/charms.js';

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

const HOMEBREWS = [
  { name: 'Curse', trigger: 'hit', cost: 2, foe: { dice: -2, dv: -1 }, lasts: 7 },
  { name: 'Mend', trigger: ['turn', 'aid', 'struck'], cost: 3, effect: { heal: 1, stopBleeding: true }, upTo: 2 },
  {
    name: 'Blood Price',
    trigger: 'attack',
    cost: '1hl',
    effect: { damageType: 'aggravated', successes: 1 },
    if: 'attack.hitChance < 90%',
  },
  { name: 'Iron Skin', trigger: 'defense', cost: '2m, 1wp', effect: { soak: 3, alert: true }, lasts: 12 },
  {
    name: 'Close Up',
    trigger: 'clot',
    cost: '1m, 1hl',
    effect: { reroll: true, heal: 2 },
    if: 'patient.bleeding and allies.bleeding < 3',
  },
];

const habit = fc.constantFrom('always', 'self.woundLevel >= 2', 'tick > 10 and foe.levelsLeft > 3');

/** Someone who uses the rules beyond the plain fight. */
export const adept = some(
  {
    type: fc.constantFrom('solar', 'dragon-blooded', 'sidereal', 'extra'),
    traits: some({ dexterity: upTo(6), melee: upTo(6), medicine: upTo(5), war: upTo(3), resistance: upTo(4) }, [
      'melee',
    ]),
    weapon: fc.constantFrom('punch', 'sledge', 'long-bow', 'reaper-daiklave'),
    wounds: some({ lethal: upTo(8) }),
    motesSpent: upTo(30),
    stunts: some({ 1: fc.constant(0.3), 3: fc.constant(0.2) }),
    charms: fc.shuffledSubarray([...Object.keys(CHARMS).filter((name) => !CHARMS[name].effect?.shifts), ...HOMEBREWS], {
      maxLength: 8,
    }),
    tactics: some({
      charms: fc.constantFrom('sensible', 'always'),
      flurry: fc.constantFrom(2, 3, 'best'),
      spread: fc.boolean(),
      target: fc.constantFrom('weakest', 'strongest'),
      aid: fc.constantFrom('after', 'during'),
      ...Object.fromEntries(['willpower', 'aim', 'finish'].map((tactic) => [tactic, habit])),
      ...Object.fromEntries(
        ['coordinate', 'yield', 'flee'].map((tactic) => [tactic, fc.constantFrom('never', 'self.woundLevel >= 2')]),
      ),
    }),
  },
  ['type', 'traits', 'charms'],
);

export const exaltedRules = fc.record({
  extends: fc.constantFrom('core', 'rocket-tag', 'pre-errata'),
  combat: some({ stun: fc.boolean(), knockdown: fc.boolean() }),
  bleeding: some({ clot: some({ every: fc.constantFrom('tick', 'interval') }) }),
});

export const charmedScenario = fc.record({
  rules: fc.tuple(exaltedRules),
  combatants: fc.record({ a: adept, b: adept, c: combatant }),
  sides: some({ red: side, blue: side, green: side }, ['red', 'blue']),
  ambush: fc.subarray(['red']),
  limits: fc.record({ ticks: upTo(80, 1), aftermath: upTo(60) }),
});

const PDQ_CHARMS = [
  ...['solar', 'dragon-blooded', 'sidereal'].map((type) => `${type}-excellency`),
  ...['fists-of-iron', 'fire-and-stones-strike', 'perfect-defense', 'solar-counterattack', 'adamant-skin-technique'],
  { name: 'Hex', trigger: 'hit', cost: 2, foe: { shifts: -1, dv: -1 }, lasts: 7 },
  { name: 'Mend', trigger: ['turn', 'aid', 'struck'], cost: 3, effect: { heal: 1, stopBleeding: true }, upTo: 2 },
  { name: 'Blood Price', trigger: 'attack', cost: '1hl', effect: { damage: 3 }, upTo: 2 },
  { name: 'Whirl', trigger: 'turn', cost: 4, effect: { attacks: 3 } },
];
const sometimes = fc.constantFrom('never', 'always', 'self.levelsLeft < 4');

/** Someone who uses the conversion's rules beyond the plain fight. */
const converted = some(
  {
    type: fc.constantFrom('solar', 'dragon-blooded', 'mortal', 'extra'),
    motes: upTo(30),
    essence: upTo(4, 1),
    limit: upTo(9),
    qualities: some(
      {
        First: quality,
        Second: quality,
        Herbs: fc.constant({ rank: 'good', use: ['healing', 'caste', 'manse'] }),
        Relic: fc
          .constantFrom('attuned', 'borrowed')
          .map((artifact) => ({ rank: 'expert', use: 'armor-like', artifact })),
      },
      ['First'],
    ),
    weapon: fc.constantFrom('punch', 'sledge', 'long-bow'),
    wounds: some({ lethal: upTo(4), bashing: upTo(4) }),
    stunts: some({ ordinary: fc.constant(0.3), exceptional: fc.constant(0.2) }),
    specialMoves: some({ Trick: fc.constant({ quality: 'First', chance: 0.5 }) }),
    charms: fc.shuffledSubarray(PDQ_CHARMS, { maxLength: 6 }),
    tactics: some({
      charms: fc.constantFrom('sensible', 'always'),
      flurry: fc.constantFrom(2, 3, 'best'),
      spread: fc.boolean(),
      absorb: fc.constant('evenly'),
      aid: fc.constantFrom('after', 'during'),
      ...Object.fromEntries(['flipOut', 'cagey', 'coordinate'].map((tactic) => [tactic, sometimes])),
      flee: fc.constant('self.levelsLeft < 2'),
    }),
  },
  ['type', 'motes', 'qualities', 'charms'],
).map((one) => ({ ...one, combos: [one.charms.slice(0, 3).map((charm) => charm.name ?? charm)] }));

export const convertedScenario = fc.record({
  rules: fc.tuple(
    fc.record({
      extends: fc.constantFrom('pdq-exalted', 'pdq-classic', 'pdq-core-track', 'pdq-rocket-tag'),
      pdq: some({
        defense: fc.constant('target-number'),
        charms: some({ defenses: fc.constantFrom('once', 'free'), reroll: fc.constant('before') }),
      }),
    }),
  ),
  combatants: fc.record({ a: converted, b: converted, c: combatant }),
  sides: some({ red: side, blue: side, green: side }, ['red', 'blue']),
  limits: fc.record({ ticks: upTo(80, 1), aftermath: upTo(60) }),
});

const rest = some(
  { rest: upTo(400), activity: fc.constantFrom('active', 'relaxed'), recovery: fc.constantFrom('full', 'none') },
  ['rest'],
);
const trial = fc.constantFrom(
  { hazard: 15, times: 2 },
  { hazard: 13, harm: 'failure', who: 'blue' },
  { task: 13, with: 'First' },
  { curse: 11, times: 3 },
  { motivation: 'red' },
);

function inScenes(scenarios, between) {
  return fc.tuple(scenarios, fc.array(between, { maxLength: 3 })).map(([one, scenes]) => ({
    ...one,
    sides: { green: { a: 1 }, ...one.sides },
    scenes: [{ fight: ['red', 'blue'] }, ...scenes, { fight: ['red', 'green'] }],
  }));
}

export const runOfScenes = fc.oneof(
  inScenes(charmedScenario, rest),
  inScenes(convertedScenario, fc.oneof(rest, trial)),
);
