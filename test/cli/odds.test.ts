import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from '../support/cli.js';

test('odds prints a table, and writes nothing unasked', () => {
  const { unbowed, folder } = workspace();
  // Two dice at a target number of 6: 1 − 0.5², then 0.5² + 2 × 0.1 × 0.5, and a botch on 0.5² − 0.4².
  expect(unbowed('odds', 'pool', '2', '--tn', '6', '--difficulty', '1–2').stdout).toMatch(
    /^2 +75\.0% +35\.0% +9\.0% +1\.20$/m,
  );
  expect(readdirSync(folder)).toEqual([]);
});

test('odds takes rules and edits without a scenario', () => {
  const { stdout } = workspace().unbowed(
    'odds',
    'task',
    '--rules',
    'pdq-classic',
    '--set',
    'rules.pdq.targetNumber=12',
    '--bonus',
    '-2',
    '--format',
    'json',
  );
  const row = JSON.parse(stdout).rows.find(({ rank, difficulty }) => rank === 'good' && difficulty === 'average');
  expect(row.chance).toBeCloseTo(1 / 36, 12);
});

test("odds writes tidy CSV and a chart, in which a user's names stay text", () => {
  const { unbowed, read, folder } = workspace({
    'names.yaml': 'combatants: { "=a<b>": {}, foe: {} }\nsides: { red: ["=a<b>"], blue: [foe] }',
  });
  const { stdout } = unbowed('odds', 'attack', 'names.yaml', 'FOE', '--format', 'csv', '--out', 'out');
  expect(stdout).toMatch(
    /^attacker,target,variant,harm,unit,outcome,chance\nfoe,'=a<b>,core,0,levels,standing,0\.\d+\n/,
  );
  expect(read('out/odds-attack.csv')).toBe(stdout);
  expect(read('out/odds-attack.svg')).toContain('One attack by foe on =a&lt;b&gt;');
  expect(readdirSync(join(folder, 'out'))).toContain('odds-attack.vl.json');
});

test('odds refuses a bad range', () => {
  const { status, stderr } = workspace().unbowed('odds', 'bleed', '--pools', '9-2');
  expect([status, stderr]).toEqual([2, expect.stringContaining('a range such as 1-10')]);
});
