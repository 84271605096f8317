import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeProblem } from '../../src/game/problem.js';
import { loadScenario } from '../../src/node/load.js';
import { planSweep } from '../../src/study/sweep.js';
import { scenarioOf } from '../support/scenarios.js';

const CAST = 'combatants: { a: { traits: { melee: 2 }, qualities: { Sail: good } } }\nsides: { x: a, y: a }';
const files = {
  house: 'rules: [{ name: house, health: { extras: { dying: 1 } } }, { name: odd, pdq: { dice: 4 } }]',
};
const BOTH = 'rules: [{ name: base, pdq: { dice: 4 } }, { name: more, extends: base, system: pdq }]';

test.each([
  ['rules: [{ name: mine, pdq: { dice: 4 } }, pdq-exalted]', {}, /^test.yaml:1:30: .*rules.pdq.dice.*the PDQ rules/],
  ['rules: { set: { rules.aid.bind.ticks: 2 } }', {}, /^test.yaml:1:17: .*someone who gives first aid/],
  ['limits: { aftermath: 9 }\nrules: pdq-exalted', {}, /^test.yaml:1:11: .*a health track/],
  ['', { set: ['rules.health.oxBodyMultiplier=2'] }, /^--set: .*Ox-Body/],
  [BOTH, { rules: ['base'], set: ['rules.pdq.dice=5'] }, /^--set: /],
  ['include: house\nrules: odd', {}, /^house:1:80: /],
])('%j with %j has a setting that nothing reads', (text, options, warning) => {
  const scenario = scenarioOf(`${text}\n${CAST}`, { files, ...options });
  expect(scenario.unread().map(describeProblem)).toEqual([expect.stringMatching(warning)]);
});

test.each([
  ['rules: [rocket-tag, pdq-rocket-tag, pdq-classic]', {}],
  ['include: house', {}],
  ['include: house\nrules: house', {}],
  [BOTH, {}],
  [BOTH, { rules: ['base'] }],
  ['limits: { aftermath: 9 }', { rules: ['pdq-exalted'] }],
  ['rules: [core, pdq-exalted]', { set: ['rules.pdq.dice=4', 'rules.pdq.creation.xp=20'] }],
  ['', { set: ['rules.dice.*=6'] }],
])('%j with %j raises no false alarm', (text, options) => {
  expect(scenarioOf(`${text}\n${CAST}`, { files, ...options }).unread()).toEqual([]);
});

test('a setting is read if any point of a study reads it', () => {
  const scenario = scenarioOf(CAST, { set: ['rules.aid.bind.ticks=2'] });
  const { lineups } = planSweep(scenario, { vary: ['combatants.a.traits.medicine=0,3'] });
  expect([scenario.unread().length, scenario.unread(lineups.flat()).length]).toEqual([1, 0]);
});

test('no shipped scenario has one', () => {
  for (const file of readdirSync('scenarios').filter((name) => name.endsWith('.yaml')))
    expect(loadScenario(`scenarios/${file}`).unread(), file).toEqual([]);
});
