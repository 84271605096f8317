import { expect, test } from 'vitest';
import { compile } from '../../src/charms/expression.js';
import { catalogue } from '../../src/scenario/library.js';
import { parseExpression } from '../../src/scenario/read/condition.js';
import { warningsOf } from '../../src/study/warnings.js';
import { alone, combatantsOf, freeForAll, problemsIn, scenarioOf } from '../support/scenarios.js';

const NAMES = { 'self.motes': () => 10, 'foe.woundLevel': () => 2, tick: () => 0 };

test.each([
  ['self.motes > 8 and foe.woundLevel < 2', 0],
  ['SELF.MOTES > 8 && foe.wound_level <= 2 OR never', 1],
  ['not self.motes > 20', 1],
  ['not tick and self.motes ≥ 10', 1],
  ['always or never and never', 1],
  ['foe.woundLevel / self.motes = 20%', 1],
  ['self.motes − 2 * (foe.woundLevel + 1)', 4],
  ['self.motes / tick', 0],
])('%s is %i', (text, value) => {
  expect(compile(parseExpression(text, { names: Object.keys(NAMES) }), NAMES)()).toBe(value);
});

const withCharm = (charm) =>
  `sides: { a: [hero] }\ncombatants:\n  hero:\n    type: solar\n    charms:\n      - ${charm}`;
const withIf = (condition, trigger = 'attack') =>
  withCharm(`name: X\n        trigger: ${trigger}\n        if: ${condition}`);

test.each([
  [withIf('tick > 1 and self.mots > 8'), '8:26', 'Did you mean "self.motes"?'],
  [withIf('motes > 8'), '8:13', 'Did you mean "self.motes"?'],
  [withIf('"self.motes >"'), '8:25', "can't be read"],
  [withIf('1 < tick < 5'), '8:22', 'Compare two things at a time'],
  [withIf('process.exit(1)'), '8:13', 'one condition'],
  [withIf('self.constructor'), '8:13', 'Unknown name'],
  [withIf('tick | 1'), '8:18', 'has no meaning'],
  [withIf('attack.expectedDamage > 1', 'turn'), '8:13', 'known only on the triggers'],
  [withIf('attack.margin > 1'), '8:13', 'only after the roll'],
  [withIf(`${'('.repeat(300)}1${')'.repeat(300)}`), '8:13', 'at most 500'],
  [withCharm('seven-shadows-evasion'), '6:9', 'Did you mean "seven-shadow-evasion"?'],
  [withCharm('{ trigger: attack }'), '6:9', 'needs a "name"'],
  [withCharm('{ name: X, effect: { dice: 1 } }'), '6:17', 'needs a "trigger"'],
  [withCharm('{ name: X, trigger: attack, effect: { soak: 2 } }'), '6:53', 'does nothing on attack'],
  [withCharm('{ name: X, trigger: defense, lasts: 5, effect: perfect }'), '6:56', "can't last"],
  [withCharm('{ name: X, trigger: defense, lasts: 5, effect: { dice: 2 } }'), '6:56', 'use "dv"'],
  [withCharm('{ name: X, trigger: hit, foe: { dice: -1 } }'), '6:39', 'needs "lasts"'],
  [withCharm('{ name: X, trigger: hit, effect: { damage: self.motes } }'), '6:52', 'Unknown name'],
  [withCharm('first-excellency\n      - First Excellency'), '7:9', 'listed twice'],
  [withCharm('first-excellency\n    combos: [[first-excellency, tiger]]'), '7:33', 'no Charm of hers'],
  [withCharm('first-excellency\n    tactics: { if: tick > 1 }'), '7:20', 'needs "aid: during"'],
  [withCharm('first-excellency\n    stunts: { 1: 80%, 2: 30% }'), '7:13', 'more than 100%'],
  [withCharm('first-excellency\nrules: pdq-exalted'), '6:9', 'means nothing under PDQ rules'],
])('%j is refused at %s', (text, place, cause) => {
  expect(problemsIn(text)[0]).toContain(cause);
  expect(problemsIn(text)[0]).toContain(`test.yaml:${place}: `);
});

test('a cost may be as large in its short form as in its long one', () => {
  const hero = (cost) => ({ charms: [{ name: 'hungry-tiger-technique', cost }] });
  const costOf = (cost) => alone(hero(cost)).combatant.charms[0].cost;
  expect(costOf(1000)).toEqual(costOf({ motes: 1000 }));
  expect(costOf('1000m, 1000wp, 1000hl')).toEqual({ motes: 1000, willpower: 1000, health: 1000 });
  for (const cost of [1001, '1m, 1001wp'])
    expect(problemsIn(freeForAll({ hero: hero(cost) })).join()).toContain('no figure above 1000');
});

const costsOf = (document, set) =>
  scenarioOf(document, { set }).variants.map((variant) =>
    Object.fromEntries(combatantsOf(variant).hero.charms.map(({ name, cost }) => [name, cost.motes])),
  );

test('a path reaches a Charm by name: hers alone, or the one that all share', () => {
  const hero = { charms: ['seven-shadow-evasion', { name: "Tiger's Patience", trigger: 'attack', cost: '3m, 1wp' }] };
  const document = freeForAll({ hero }, ['core', 'pre-errata']);
  const costs = (...set) => costsOf(document, set).flatMap(Object.values);
  expect(costs()).toEqual([8, 3, 3, 3]);
  expect(costs("combatants.hero.charms.Tiger's Patience.cost.motes=5")).toEqual([8, 5, 3, 5]);
  expect(costs('combatants.hero.charms.seven-shadow-evasion.cost.motes+=1')).toEqual([9, 3, 4, 3]);
  expect(costs('charms.Seven Shadow Evasion.cost.motes=6')).toEqual([6, 3, 6, 3]);
});

test('a list of Charms replaces those that she inherits, and a map adds to them', () => {
  const namesOf = (charms) => Object.keys(costsOf(freeForAll({ hero: { extends: 'demon', charms } }))[0]);
  expect([namesOf([]), namesOf(['hungry-tiger-technique']), namesOf({ 'hungry-tiger-technique': null })]).toEqual([
    [],
    ['hungry-tiger-technique'],
    ['first-excellency', 'hungry-tiger-technique'],
  ]);
});

test("a scenario's own Charms are shared by name", () => {
  const document = freeForAll({ hero: { charms: ['Quick Cut'] } }, 'core', {
    charms: [{ name: 'Quick Cut', extends: 'first-excellency', cost: 2 }],
  });
  expect(costsOf(document)).toEqual([{ 'Quick Cut': 2 }]);
});

test('a Charm that she can never pay for is a warning, and no stock combatant has any', () => {
  const warnings = (entry, rules) => warningsOf(...Object.values(alone(entry, rules)));
  expect(warnings({ charms: ['seven-shadow-evasion'] })).toEqual([expect.stringContaining('can never pay')]);
  for (const name of Object.keys(catalogue().combatants))
    expect(warnings({ extends: name }, name.startsWith('pdq-') ? 'pdq-core-track' : 'core'), name).toEqual([]);
});
