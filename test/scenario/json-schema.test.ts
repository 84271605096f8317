import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseScenario } from '../../src/scenario/scenario.js';
import { workspace } from '../support/cli.js';

const schema = JSON.parse(readFileSync('dist/scenario.schema.json', 'utf8'));
const ajv = new Ajv({
  keywords: ['patternErrorMessage'],
  allowMatchingProperties: true,
  inlineRefs: false,
  code: { optimize: false },
});
const validate = ajv.compile(schema);
const errorsIn = (text) => (validate(parse(text)) ? [] : validate.errors);

test('every key has a description', () => {
  const maps = [schema, ...Object.values(schema.definitions).flatMap(({ anyOf }) => anyOf)];
  const keys = maps.flatMap(({ properties = {} }) => Object.entries(properties));
  expect(keys.length).toBeGreaterThan(400);
  expect(keys.filter(([, { description }]) => !description)).toEqual([]);
});

test('every shipped scenario is valid', () => {
  const files = readdirSync('scenarios', { recursive: true }).filter((file) => file.endsWith('.yaml'));
  expect(files).toContain('duel.yaml');
  for (const file of files) expect(errorsIn(readFileSync(`scenarios/${file}`, 'utf8')), file).toEqual([]);
});

test('it takes what designers type, as Unbowed does', () => {
  const text = `
Rules: { name: 7, Extends: Rocket Tag, bleeding: { enabled: No, from: −1 } }
combatants:
  Ysé:
    Type: Dragon Blooded
    Traits: { Str: +3, DEX: "4", Martial Arts: 2 }
    Ox Body: [[-0], [-1, -1]]
    weapon: { damage: +11L/4, Defence: –1, tags: piercing }
    Armour: chain shirt
    qualities: { Sailor: "Expert [+4]", Brawler: { rank: +2, use: attack } }
    charms: first-excellency
    tactics:
sides: { one: Ysé, other: [Ysé, { Ysé: 2 }] }`;
  expect(parseScenario({ name: 'typed', text }).variants).toHaveLength(1);
  expect(errorsIn(text)).toEqual([]);
});

test.each([
  'combatant: {}',
  'combatants: { a: { traits: { strenght: 3 } } }',
  'combatants: { a: { type: solaar } }',
  'weapons: { axe: { speed: 0 } }',
  'rules: [{ health: { multiplier: "1,5" } }]',
  'scenes: [{ rest: 8, inManse: perhaps }]',
])('it refuses %s', (text) => expect(errorsIn(text)).not.toEqual([]));

test('init points to it', () => {
  const { unbowed, read } = workspace();
  unbowed('init');
  const [, address] = /^# yaml-language-server: \$schema=(\S+)\n/.exec(read('scenario.yaml'));
  expect(JSON.parse(readFileSync(new URL(address), 'utf8'))).toEqual(schema);
  unbowed('init', 'a.json');
  expect(JSON.parse(read('a.json'))).toEqual({ $schema: address, ...parse(read('scenario.yaml')) });
});
