import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { asRead } from '../../src/scenario/reads.js';
import { charmedScenario, convertedScenario, runOfScenes, scenario } from '../support/arbitrary.js';
import { scenarioOf, tallyOf } from '../support/scenarios.js';
import { mirror } from '../support/studies.js';

/** The paths of all that is left in a text from `asRead`. */
function pathsIn(value, path = '') {
  const inner = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return [path, ...inner.flatMap(([key, held]) => pathsIn(held, `${path}/${key}`))];
}

/** Changes every number and switch that isn't said to be read. */
function scrambled(value, read, path = '') {
  if (typeof value === 'object' && value !== null) {
    const entries = Object.entries(value).map(([key, held]) => [key, scrambled(held, read, `${path}/${key}`)]);
    return Array.isArray(value) ? entries.map(([, held]) => held) : Object.fromEntries(entries);
  }
  if (read.has(path)) return value;
  if (typeof value === 'boolean') return !value;
  return typeof value === 'number' ? (value === 1 ? 3 : 1) : value;
}

const printed = fc.subarray(Object.entries({ joinBattle: 4, attack: 9, damage: 8, dodgeDV: 3, parryDV: 4 }));

const anything = fc.oneof(scenario, charmedScenario, convertedScenario, runOfScenes);

test('what is said to be unread changes no fight', () => {
  fc.assert(
    fc.property(anything, printed, (document, stats) => {
      const a = { ...document.combatants.a, stats: Object.fromEntries(stats) };
      for (const variant of scenarioOf({ ...document, combatants: { ...document.combatants, a } }).variants) {
        const other = scrambled(variant, new Set(pathsIn(JSON.parse(asRead(variant)))));
        expect(other).not.toEqual(variant);
        expect(tallyOf([other], 20)).toEqual(tallyOf([variant], 20));
      }
    }),
    { seed: 5, numRuns: 12 },
  );
});

test.each([
  ['core', 'rules.pdq.dice=4', false],
  ['pdq-exalted', 'rules.pdq.dice=4', true],
  ['pdq-exalted', 'rules.health.multiplier=4', false],
  ['pdq-core-track', 'rules.health.multiplier=4', true],
  ['pdq-exalted', 'combatants.ann.oxBody=2', false],
  ['pdq-exalted', 'combatants.ann.weapon.damageType=bashing', true],
  ['core', 'rules.aid.bind.ticks=9', false],
  ['core', 'combatants.ann.traits.appearance=5', false],
  ['core', 'combatants.ann.traits.appearance=5', true, 'combatants.bea.tactics.yield=foe.appearance > 4'],
])('under %s, is %s read: %s', (rules, edit, isRead, ...set) => {
  const read = (edits) => asRead(scenarioOf(mirror(rules), { set: edits }).variants[0]);
  expect(read([...set, edit]) !== read(set)).toBe(isRead);
});
