/** The engine skips whatever it can tell that nobody uses. These hold that against the long way round. */
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as any from './support/arbitrary.js';
import { alone, problemsIn, simulate } from './support/scenarios.js';

/** It is free, so it is looked at on every turn and in every attack. It is never used, but only a fight can tell. */
const IDLE = { name: 'Idle', trigger: ['turn', 'attack', 'defense'], effect: { soak: 1 }, lasts: 5, if: 'tick < 0' };

const everyone = (document, change) => ({
  ...document,
  combatants: Object.fromEntries(Object.entries(document.combatants).map(([name, one]) => [name, change(one)])),
});

function figuresOf(document) {
  const named = ({ variant, scene, side, subject, metric, value }) => [[variant, scene, side, subject, metric], value];
  return Object.fromEntries(simulate(document, 20).rows.map(named));
}

function expectSameTheLongWay(document) {
  const idling = everyone(document, (one) => ({ ...one, charms: [...(one.charms ?? []), IDLE] }));
  expect(figuresOf(idling)).toMatchObject(figuresOf(document));
}

test('a Charm that is never used changes nothing', () => {
  const anything = fc.oneof(any.scenario, any.charmedScenario, any.convertedScenario, any.runOfScenes);
  fc.assert(fc.property(anything, expectSameTheLongWay), { seed: 1, numRuns: 40, endOnFailure: true });
});

/** Every tactic that is `never` unless she says otherwise, so that a new one is tried without being listed here. */
const HABITS = Object.entries(alone({}).combatant.tactics).flatMap(([name, usual]) => (usual === 0 ? [name] : []));

const turnCharm = { name: 'Whirl', trigger: 'turn', cost: 1, effect: { attacks: 2 }, if: 'always' };
const curse = { name: 'Hex', trigger: 'hit', cost: 9, foe: { dv: -1 }, lasts: 9, if: 'always' };

/** In a generated scenario, one subtlety mostly hides another's short cut. So each is also tried as the only one. */
const SUBTLETIES = [
  ...HABITS.map((habit) => [habit, { tactics: { [habit]: 'tick > 3' } }]),
  ['the best flurry', { tactics: { flurry: 'best' } }],
  ['aid in the fight', { traits: { medicine: 3 }, tactics: { aid: 'during', if: 'allies.bleeding > 0' } }],
  ['aid after it', { traits: { medicine: 3 } }],
  ['stunts', { stunts: { 2: 0.5 } }],
  ['a Special Move', { specialMoves: { Trick: { quality: 'Sword', chance: 0.5 } } }],
  ['a borrowed artifact', { motes: 0, qualities: { Relic: { rank: 'master', use: 'attack', artifact: 'borrowed' } } }],
  ['a Charm on her turn', { charms: [turnCharm] }],
  ['a Charm that outlasts her motes', { charms: [curse] }],
  ['stunning', {}, { combat: { stun: true } }],
  ['knockdown', {}, { combat: { knockdown: true } }],
  ['an ambush', {}, {}, { ambush: ['red'] }],
];

test.each(SUBTLETIES)('no short cut passes over %s', (_, hers, rules = {}, more = {}) => {
  const soldier = {
    type: 'solar',
    motes: 12,
    traits: { strength: 4, dexterity: 3, melee: 4, war: 3 },
    qualities: { Sword: { rank: 'good', use: ['attack', 'defense'] } },
    weapon: 'great-sword',
  };
  const played = ['core', 'rocket-tag', 'pdq-exalted', 'pdq-rocket-tag']
    .map((preset) => ({
      rules: [{ extends: preset, ...rules }],
      combatants: { soldier, one: { extends: 'soldier', ...hers } },
      sides: { red: { one: 2, soldier: 1 }, blue: { soldier: 3 } },
      ...more,
    }))
    // Some belong to one system.
    .filter((document) => problemsIn(document).length === 0);
  expect(played.length).toBeGreaterThan(1);
  played.forEach(expectSameTheLongWay);
});
