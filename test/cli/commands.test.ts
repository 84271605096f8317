import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { accountsOf, loadScenario, sheetsOf } from '../../dist/index.js';
import { count } from '../../src/cli/options.js';
import { workspace } from '../support/cli.js';

const duel = readFileSync('scenarios/duel.yaml', 'utf8');

test('replay tells that very fight of the run', () => {
  const { unbowed, results } = workspace();
  const options = ['skirmish', '--seed', 7, '--rules', 'rocket-tag'];
  const totalOf = (fights, metric) =>
    Math.round(fights * results(...options, '--fights', fights).rows.find((row) => row.metric === metric).value);
  const { stdout } = unbowed('replay', ...options, '--fight', 3);
  expect(stdout).toContain(`after ${totalOf(3, 'duration.mean') - totalOf(2, 'duration.mean')} ticks.`);
  expect(stdout.match(/ attacks .* against DV /g)).toHaveLength(
    totalOf(3, 'attacks.mean') - totalOf(2, 'attacks.mean'),
  );
});

test('check shows derived figures under each variant, and warns of too much Ox-Body', () => {
  const { status, stdout, stderr } = workspace().unbowed('check', 'duel', '--set', 'combatants.dawn.oxBody=4');
  expect(status).toBe(0);
  expect(stdout).toMatch(/attack pool +14 +14/);
  expect(stdout).toMatch(/health levels +19 +81/);
  expect(stderr).toContain('Ox-Body ×4');
});

test('init writes a scenario that runs, and never over a file', () => {
  const { unbowed, results, write, read } = workspace();
  expect(unbowed('init').status).toBe(0);
  expect(results('scenario.yaml', '--fights', 100).differences.length).toBeGreaterThan(0);
  write('scenario.yaml', 'mine');
  expect([unbowed('init').status, read('scenario.yaml')]).toEqual([2, 'mine']);
});

test('list shows the catalogue, and every shipped scenario passes check without a warning', () => {
  const { unbowed } = workspace();
  expect(unbowed('list').stdout).toMatch(
    /pdq-rocket-tag.*grand-daiklave +5 +\+1 +11L\/4.*artifact-superheavy-plate +15 +15 +10 +-2 +8/s,
  );
  const names = unbowed('list', 'scenarios').stdout.match(/(?<=^ {2})\S+/gm);
  expect(names).toContain('skirmish');
  expect(unbowed('check', 'tomb')).toMatchObject({ status: 0, stderr: '' });
  for (const scenario of names.map((name) => loadScenario(name))) {
    expect(
      sheetsOf(scenario).flatMap(({ warnings }) => warnings),
      scenario.name,
    ).toEqual([]);
    expect(
      accountsOf(scenario).flatMap(({ broken }) => broken),
      scenario.name,
    ).toEqual([]);
  }
});

describe('bad input', () => {
  test('gets its file, line, an excerpt, the cause and a guess, with exit code 2', () => {
    const { unbowed } = workspace({
      'a/main.yaml': 'include: ../b/cast.yaml',
      'b/cast.yaml': 'combatants:\n  hero: { essense: 3 }\n',
    });
    expect(unbowed('run', 'a/main.yaml')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: [
        'b/cast.yaml:2:11: Unknown key "essense" in "hero". Did you mean "essence"?',
        '  1 | combatants:',
        '> 2 |   hero: { essense: 3 }',
        '    |           ^^^^^^^\n',
      ].join('\n'),
    });
  });

  test.each([
    [['run', 'dual.yaml'], 'Did you mean "duel.yaml"?'],
    [['run', 'lost.yaml'], 'lost.yaml:1:10: There is no file "nowhere.yaml"'],
    [['run', 'duel', '--fihgts', '5'], '--fights'],
    [['run', 'duel', '--fights', '0'], 'from 1 to'],
    [['run', 'duel', '--workers', '0'], 'from 1 to'],
    [['run', 'duel', '--rules', 'rockettags'], 'Did you mean "rocket-tag"?'],
    [['check', 'goal.yaml'], 'Did you mean "dawn.death"?'],
    [['replay', 'duel', '--fight', '0'], 'from 1 to'],
  ])('%j', (args, cause) => {
    const { unbowed } = workspace({
      'duel.yaml': duel,
      'lost.yaml': 'include: nowhere.yaml',
      'goal.yaml': `${duel}goals: [dawn.deaths < 1%]`,
    });
    const { status, stderr } = unbowed(...args);
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
    expect(stderr).not.toMatch(/\n +at /);
  });
});

test('a file saved by Notepad gives the same figures', () => {
  const windows = `\uFEFF${duel.replaceAll('\n', '\r\n')}`;
  const { unbowed } = workspace({ 'utf8.yaml': windows, 'utf16.yaml': Buffer.from(windows, 'utf16le') });
  const clean = unbowed('check', 'duel').stdout;
  expect(['utf8.yaml', 'utf16.yaml'].map((file) => unbowed('check', file).stdout)).toEqual([clean, clean]);
});

test('counts are read as people write them', () => {
  expect(['1e6', '1m', '1,000,000', '1_000_000', '1000K'].map(count)).toEqual(new Array(5).fill(1e6));
  expect(count('1.1m')).toBe(1_100_000);
  for (const text of ['1,5', '1.000', '-3', 'many', '1.5', '']) expect(() => count(text), text).toThrow();
});
