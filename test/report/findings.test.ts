import { expect, test } from 'vitest';
import { FIXED_READINGS, READINGS } from '../../src/report/appendix/readings/known.js';
import { readings } from '../../src/report/appendix/readings.js';
import { differing } from '../../src/report/appendix/resolved.js';
import { Evidence, stated } from '../../src/report/evidence.js';
import { plain } from '../../src/report/page/page.js';
import { changes } from '../../src/report/run/changes.js';
import { Findings } from '../../src/report/run/findings.js';
import { freeForAll, scenarioOf, simulate } from '../support/scenarios.js';

const soldier = { extends: 'elite-soldier' };

function findingsOf({ variants }, { rows, differences }) {
  const evidence = new Evidence(rows.length + differences.length);
  const all = [...new Findings(variants, rows, evidence).all(), ...changes(variants, rows, differences, evidence)];
  return Object.fromEntries(all.map(({ topic, sentences }) => [plain(topic), sentences.map(plain).join(' ')]));
}

test('a mirror match names no winner, and luck alone makes no finding', () => {
  // Changing the order of the sides deals each of them the other's luck, and nothing else.
  const mirror = scenarioOf(freeForAll({ a: soldier, b: soldier }));
  const [core] = mirror.variants;
  const scenario = { ...mirror, variants: [core, { ...core, name: 'swapped', sides: core.sides.toReversed() }] };
  let excludingZero = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const results = simulate(scenario, 100, { seed });
    const found = findingsOf(scenario, results);
    expect(found['Who wins']).not.toContain('goes to');
    expect(found['What swapped changes']).toMatch(/^No change/);
    excludingZero += results.differences.filter(({ low, high }) => low > 0 || high < 0).length;
  }
  expect(excludingZero).toBeGreaterThan(10);
});

test('a real edge and a real change are told, the right way round', () => {
  const rules = [
    'core',
    { name: 'armed', set: { 'combatants.b.weapon': 'grand-daiklave', 'combatants.b.traits.melee': 20 } },
  ];
  const scenario = scenarioOf(freeForAll({ a: soldier, b: { extends: 'green-soldier' } }, rules));
  const found = findingsOf(scenario, simulate(scenario, 1000));
  expect(found['Who wins']).toMatch(/Under core, the edge goes to a,.*Under armed, the edge goes to b,/);
  expect(found['What armed changes']).toMatch(/Wins for a fall from .*a is felled by one hit rises/);
  expect(found['What kills']).toMatch(/Under core, b dies in/);
  expect(findingsOf(scenario, simulate(scenario, 3))['Who wins']).not.toContain('goes to');
});

test('a run of scenes is told from the party’s side, and its changes are of the whole run', () => {
  const scenario = scenarioOf({
    rules: ['core', { name: 'doomed', set: { 'sides.last.veteran-solar': 1 } }],
    sides: { first: ['green-extra'], party: ['elite-soldier'], last: ['green-extra'] },
    scenes: [
      { name: 'Gate', fight: ['party', 'first'] },
      { name: 'Keep', fight: ['party', 'last'] },
    ],
  });
  const results = simulate(scenario, 500);
  const found = findingsOf(scenario, results);
  const through = results.rows.find((row) => !row.scene && row.subject === 'party' && row.metric === 'win');
  expect(found['Who comes through']).toMatch(
    /Under doomed, under 0\.\d+% of runs take party through every scene\..* at Keep/,
  );
  expect(found['What doomed changes']).toContain(`Wins for party fall from ${plain(stated(through))} to under`);
  expect(Object.values(found).join()).not.toContain('green-extra');
});

test('the settings that differ are those that were changed, and a newcomer is one difference', () => {
  const set = { 'combatants.a.weapon.damage': '+=1', 'sides.b.medic': 2 };
  const rules = ['core', { name: 'other', health: { multiplier: 2 }, set }];
  const { variants } = scenarioOf(freeForAll({ a: { weapon: { damage: 3 } }, b: {} }, rules));
  expect(Object.fromEntries(differing(variants))).toEqual({
    'rules.health.multiplier': [1, 2],
    'sides.b.medic': [undefined, 2],
    'combatants.a.weapon.damage': [3, 4],
    'combatants.medic': [undefined, expect.anything()],
  });
});

const readingsOf = (document, options) =>
  readings(scenarioOf(document, options).variants).flatMap(({ blocks }) =>
    blocks.flatMap(({ items = [] }) => items.map(plain)),
  );

test('the clot roll comes first where anyone clots, and is left out where nobody does', () => {
  const mortals = { a: soldier, b: soldier };
  expect(readingsOf(freeForAll(mortals, 'rocket-tag'))[0]).toMatch(/clot.*--set rules.bleeding.clot.every=interval$/);
  expect(readingsOf(freeForAll(mortals, 'rocket-tag'), { set: ['rules.bleeding.clot.every=interval'] })[0]).toMatch(
    /has it otherwise/,
  );
  expect(readingsOf(freeForAll(mortals, 'core'))).toEqual([]);
});

test('each reading bears on some scenario, and its switch switches it', () => {
  const fighter = { traits: { medicine: 2 }, tactics: { flurry: 2 }, weapon: { damage: '3B' } };
  const exalt = { extends: 'veteran-solar', stunts: { 1: '50%' }, tactics: { coordinate: 'always' } };
  const withQualities = { ...fighter, qualities: { Hide: { rank: 'good', use: 'armor-like' } } };
  const documents = [
    {
      rules: ['rocket-tag', { name: 'old', extends: 'pre-errata', combat: { stun: true, knockdown: true } }],
      combatants: { fighter, exalt },
      sides: { a: ['exalt'], b: { fighter: 6 } },
      ambush: 'a',
    },
    freeForAll({ a: withQualities, b: { ...withQualities, type: 'extra' } }, ['pdq-rocket-tag', 'pdq-exalted']),
    freeForAll(
      {
        a: { extends: 'pdq-night', tactics: { coordinate: 'always', cagey: 'always' } },
        b: { extends: 'pdq-dawn', charms: { 'sidereal-excellency': {} } },
      },
      'pdq-exalted',
    ),
    {
      rules: ['pdq-exalted', 'pdq-rocket-tag'],
      sides: { a: ['pdq-twilight'] },
      scenes: [{ curse: 'good' }, { rest: 1, inManse: true }],
    },
  ];
  const variants = documents.flatMap((document) => scenarioOf(document).variants);
  for (const [bears, text] of FIXED_READINGS) expect(variants.some(bears), text).toBe(true);
  for (const { bears, holds = bears, otherwise } of READINGS) {
    const follows = (variant) => bears(variant) && holds(variant);
    const document = documents.find((one) => scenarioOf(one).variants.some(follows));
    expect(document, otherwise).toBeDefined();
    expect(scenarioOf(document, { set: [otherwise] }).variants.some(follows), otherwise).toBe(false);
  }
});
