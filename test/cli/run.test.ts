import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadScenario, run } from '../../dist/index.js';
import { workspace } from '../support/cli.js';

const duel = readFileSync('scenarios/duel.yaml', 'utf8');

test('output and report are the same, byte for byte, on 1 and 3 workers', () => {
  const { unbowed, read, folder } = workspace();
  const [one, three] = [1, 3].map((workers) => {
    const { stdout } = unbowed(
      'run',
      'duel',
      '--fights',
      '75,001',
      '--workers',
      workers,
      '--format',
      'json',
      '--out',
      workers,
    );
    return [stdout, ...readdirSync(join(folder, `${workers}`)).map((name) => read(`${workers}/${name}`))];
  });
  expect(JSON.parse(one[0]).rows[0].fights).toBe(75_001);
  expect(three).toEqual(one);
});

test('the library gives the rows that the command does', async () => {
  const { rows, differences } = await run(loadScenario('scenarios/duel.yaml', { set: ['limits.aftermath=5'] }), {
    fights: 60_000,
    seed: 9,
  });
  const printed = workspace().results('duel', '--fights', '6e4', '--seed', 9, '--set', 'limits.aftermath=5');
  expect(printed).toEqual({ version: expect.stringMatching(/^\d+\.\d+/), seed: 9, rows, differences });
});

test('a run prints a summary, and leaves CSV and charts in reports/', () => {
  const { unbowed, read } = workspace({ 'my duel.yaml': duel });
  const { status, stdout } = unbowed('run', 'my duel.yaml', '--fights', '2k');
  expect(status).toBe(0);
  expect(stdout).toMatch(/core +rocket-tag +change/);
  expect(stdout).toMatch(/stalemate +none \(<0\.2%\) +none \(<0\.2%\) +no detectable effect/);
  expect(stdout).toContain('still bleeding');

  expect(read('reports/my duel/summary.csv')).toBe(
    unbowed('run', 'my duel.yaml', '--fights', '2k', '--format', 'csv').stdout,
  );
  expect(read('reports/my duel/duration.csv')).toMatch(/^variant,duration,unit,count,share\ncore,\d+,ticks,\d+,0\./);
  expect(read('reports/my duel/wounds.csv')).toContain('core,sun,dawn,2,levels,minus1,');
  for (const chart of ['outcomes', 'lethality', 'duration', 'wounds']) {
    expect(JSON.parse(read(`reports/my duel/${chart}.vl.json`)).$schema).toContain('vega-lite');
    expect(read(`reports/my duel/${chart}.svg`).match(/aria-roledescription="bar"/g).length).toBeGreaterThan(3);
  }
});

test('names stay text in CSV and SVG', () => {
  const name = '=1+<b>Zoë</b> "x" $& datum.value';
  const scenario = {
    name,
    rules: [{ name }],
    combatants: { [name]: {}, constructor: {} },
    sides: { [name]: [name], b: ['constructor'] },
  };
  const { unbowed, read } = workspace({ 'odd.json': JSON.stringify(scenario) });
  expect(unbowed('run', 'odd.json', '--fights', 50).status).toBe(0);
  expect(read('reports/odd/summary.csv')).toMatch(/^\uFEFFvariant,.*\n"'=1\+<b>Zoë/);
  for (const chart of ['outcomes', 'lethality', 'duration', 'wounds']) {
    expect(read(`reports/odd/${chart}.svg`)).toContain('=1+&lt;b&gt;Zoë');
    expect(read(`reports/odd/${chart}.svg`)).not.toContain('<b>');
  }
});

test("a report replaces only Unbowed's own files", () => {
  const { unbowed, read, write } = workspace({ 'duel.yaml': duel, 'other/duel.yaml': duel, 'summary.csv': 'mine' });
  const quickly = (...args) => unbowed('run', ...args, '--fights', 10);
  expect(quickly('duel.yaml', '--out', '.')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining("wasn't written by Unbowed"),
  });
  expect(read('summary.csv')).toBe('mine');

  const folders = ['duel.yaml', 'other/duel.yaml', 'duel.yaml'].map((file) =>
    quickly(file)
      .stderr.trim()
      .split(/[ \\/]/)
      .at(-1),
  );
  expect(folders).toEqual(['duel', 'duel-2', 'duel']);
  write('reports/duel/outcomes.svg', 'retouched');
  expect(quickly('duel.yaml').status).toBe(2);
  expect(quickly('duel.yaml', '--out', 'summary.csv/inside')).toMatchObject({ status: 2, stdout: '' });
});

test('--no-report writes nothing', () => {
  const { results, folder } = workspace();
  results('duel', '--fights', 10);
  expect(existsSync(join(folder, 'reports'))).toBe(false);
});

test('goals are met, missed or too close to call, and a miss exits with 1', () => {
  const goals = 'goals:\n  - stalemate < 1%\n  - rocket-tag: Death Knight.oneHitDown < 0.001%\n';
  const { unbowed, results } = workspace({
    'met.yaml': `${duel}${goals}`,
    'missed.yaml': `${duel}goals: [duration.p50 <= 20]`,
  });
  expect(results('met.yaml', '--fights', 1000).goals.map(({ variant, verdict }) => `${variant} ${verdict}`)).toEqual([
    'core met',
    'rocket-tag met',
    'rocket-tag too close to call',
  ]);
  expect(unbowed('run', 'missed.yaml', '--fights', 1000, '--no-report')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/missed +duration.p50 <= 20 +rocket-tag/),
  });
});
