import { expect, test } from 'vitest';
import { problemsIn } from '../support/scenarios.js';

const withHero = (hero, more = '') => `sides: { a: [hero] }\ncombatants:\n  hero: ${hero}\n${more}`;

test.each([
  [withHero('{ traits: { strenght: 3 } }'), '3:21', 'Unknown key "strenght" in "traits". Did you mean "strength"?'],
  [withHero('{ type: solr }'), '3:17', 'Did you mean "solar"?'],
  [withHero('{ weapon: daiklaive }'), '3:19', 'There is no weapon "daiklaive". Did you mean "daiklave"?'],
  [withHero('{ weapon: { speed: 0 } }'), '3:28', 'a whole number from 1'],
  [withHero('{ essence: .inf }'), '3:20', 'a whole number'],
  [withHero('{ essence: }'), '3:11', 'it is empty'],
  [withHero('{ essence:3 }'), '3:11', 'Put a space after the colon'],
  [withHero('{ oxBody: 1 }'), '3:19', 'no standard Ox-Body'],
  [withHero('{ oxBody: 1, Ox Body: 2 }'), '3:22', 'given twice: it is the same as "oxBody"'],
  [withHero('{ weapon: { damage: 5L/2, overwhelming: 3 } }'), '3:49', 'given twice'],
  [withHero('{ weapon: { extends: long-bow, material: jade } }'), '3:50', 'melee weapons only'],
  [withHero('{ weapon: { speed: 1, material: jade } }'), '3:41', 'Speed would be 0'],
  [withHero('{ extends: hero }'), '3:20', 'circle'],
  [withHero('{ qualities: { Sail: good } }'), '3:3', 'has Qualities but no traits'],
  [withHero('{ traits: { melee: 1 } }', 'rules: pdq-exalted'), '3:3', 'has traits but no Qualities'],
  [withHero('{ qualities: { Sail: epic } }', 'rules: pdq-classic'), '3:30', 'no rank above master'],
  [withHero('{ qualities: { Sail: Good +4 } }', 'rules: pdq-classic'), '3:30', 'must be a rank'],
  [withHero('{}', 'rules: [core, rocket-tga]'), '4:15', 'Did you mean "rocket-tag"?'],
  [withHero('{}', 'rules: [core, Core]'), '4:15', 'listed twice'],
  [withHero('{}', 'rules: { health: { levels: [-1] } }'), '4:28', 'needs an incap box'],
  [withHero('{}', 'rules: { health: { multiplier: 1,5 } }'), '4:34', 'without a comma'],
  [withHero('{}', 'rules: [{ name: a, extends: b }, { name: b, extends: a }]'), '4:29', 'circle'],
  [withHero('{}', 'format: 2\nscenes: []'), '4:9', 'Upgrade Unbowed'],
  [withHero('\n\ttype: solar'), '4:1', 'Indent with spaces'],
  [withHero('&a { extends: *a }'), '3:23', 'holds itself'],
  ['sides: { a: [] }', '1:13', 'has nobody on it'],
  ['sides: { a: [pdq-extra] }', '1:14', 'has Qualities but no traits'],
  ['name: no sides', '1:1', 'needs "sides"'],
  ['# nothing', '1:1', 'is empty'],
  ['name: caf\uFFFD', '1:10', "isn't valid text"],
])('%j is refused at %s', (text, place, cause) => {
  expect(problemsIn(text)[0]).toContain(cause);
  expect(problemsIn(text)[0]).toContain(`test.yaml:${place}: `);
});

test('all mistakes are told at once, each in the file where it stands', () => {
  const files = { 'cast.yaml': 'combatants:\n  ally: { armor: lamelar }' };
  const problems = problemsIn(withHero('{ essense: 2, weapon: axxe }', 'include: cast.yaml'), { files });
  expect(problems.map((problem) => problem.split(': ')[0])).toEqual([
    'test.yaml:3:11',
    'test.yaml:3:31',
    'cast.yaml:2:18',
  ]);
});

test('includes may not go round, or disagree', () => {
  const files = { a: 'include: b', b: 'include: a', c: 'weapons: { pike: {} }', d: 'weapons: { Pike: {} }' };
  expect(problemsIn('include: a', { files })).toEqual([expect.stringMatching(/^b:1:10: .*a → b → a/)]);
  expect(problemsIn('include: [c, d]', { files })).toEqual([
    expect.stringMatching(/^test.yaml:1:14: "Pike" is defined in/),
  ]);
});

test('aliases that multiply are refused', () => {
  const lines = Array.from({ length: 12 }, (_, i) => `k${i + 1}: &k${i + 1} [${new Array(9).fill(`*k${i}`)}]`);
  expect(problemsIn(['k0: &k0 x', ...lines].join('\n'))[0]).toContain('more than 200000 values');
});

test('a long line of "extends" is refused', () => {
  const line = Array.from({ length: 33 }, (_, i) => `  c${i + 1}: { extends: c${i} }`);
  expect(problemsIn(['combatants:', '  c0: {}', ...line].join('\n'))).toEqual([
    expect.stringMatching(/:35:.*at most 32/),
  ]);
});
