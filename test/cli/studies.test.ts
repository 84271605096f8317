import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as library from '../../dist/index.js';
import { ReportFolder } from '../../src/node/folder.js';
import { workspace } from '../support/cli.js';
import { FIGHTER } from '../support/studies.js';

const VARY = 'rules.health.multiplier=1..4';

test('a sweep prints what the library gives, on any number of workers, and reports beside the run', async () => {
  const { unbowed, read } = workspace({ 'reports/duel/summary.csv': 'of a run' });
  const args = ['sweep', 'duel', '--vary', VARY, '--precision', '1.2%', '--workers', 3, '--show', 'Dawn.death'];
  const { stdout, stderr } = unbowed(...args, '--format', 'json');
  const options = { vary: [VARY], precision: 0.012, workers: 1, show: ['dawn.death'] };
  expect(JSON.parse(stdout)).toEqual(await library.sweep(library.loadScenario('scenarios/duel.yaml'), options));
  expect(stderr).toMatch(/^Sweeping 4 points: roughly 56,000 fights in all\.\s+Stopped at .* within ±1\.2 points\./);
  expect(read('reports/duel/sweep/sweep.csv')).toMatch(/^rules.health.multiplier,variant,against,.*\n1,core,,fight/);
  expect(read('reports/duel/sweep/sweep-1.svg')).toContain('dawn: dead');
  expect(read('reports/duel/summary.csv')).toBe('of a run');
});

test('tune exits with 1 when nothing works, and bad input with 2 before any work', () => {
  const { unbowed, folder } = workspace();
  const tune = (...args) => unbowed('tune', 'duel', '--vary', VARY, '--fights', 500, ...args);
  expect(tune('--goal', 'duration.p50 < 2', '--no-report')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/No point meets this goal[\s\S]*Nearest at health.multiplier 1\n/),
  });
  expect(tune('--goal', 'dawn.deth < 1%')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"dawn.death"?'),
  });
  expect(readdirSync(folder)).toEqual([]);
});

test('weights and league print tables, and a league needs no sides', () => {
  const combatants = { plain: FIGHTER, better: { extends: 'plain', traits: { dexterity: 8 } } };
  const { unbowed } = workspace({ 'builds.json': JSON.stringify({ rules: 'core', combatants }) });
  const quickly = (...args) => unbowed(...args, '--fights', 300, '--no-report').stdout;
  expect(quickly('league', 'builds.json')).toContain('Dominant: better beats every other.');
  expect(quickly('weights', 'qualities', '--rules', 'pdq-exalted')).toMatch(/Sword Saint +\+\d.* -\d.*\(8 XP\)/);
  expect(quickly('weights', 'paranoia', '--rules', 'core')).toContain('She spends motes by rules of thumb');
});

test("names stay text in every study's CSV and charts, and drawing them warns of nothing", async () => {
  const warn = vi.spyOn(console, 'warn');
  onTestFinished(() => warn.mockRestore());
  const name = '=1+<b>Zoë</b> "x" datum.value';
  const document = {
    rules: [{ name, extends: 'pdq-exalted' }, 'pdq-classic'],
    combatants: { [name]: FIGHTER, constructor: FIGHTER },
    sides: { [name]: [name], b: ['constructor'] },
  };
  const scenario = library.parseScenario({ name: 'odd', text: JSON.stringify(document) });
  const vary = ['combatants.*.qualities.Sword=good,expert', 'limits.ticks=20,30'];
  const options = { vary, goals: [`${name}.win > 1%`], show: [`${name}.win`], fights: 100 };
  for (const [study, report] of [
    [library.sweep, library.sweepReport],
    [library.tune, library.tuneReport],
    [library.weights, library.weightsReport],
    [library.league, library.leagueReport],
  ]) {
    const files = await library.studyFiles(report, scenario, await study(scenario, options));
    const texts = (ending) => [...files].flatMap(([file, text]) => (file.endsWith(ending) ? text : []));
    for (const csv of texts('.csv')) expect(csv).toContain(`"'=1+<b>Zoë`);
    expect(texts('.svg').join()).toContain('=1+&lt;b&gt;Zoë');
    expect(texts('.svg').join()).not.toContain('<b>');
  }
  expect(warn).not.toHaveBeenCalled();
});

test("a report takes away what is left of the one before it, but nothing of anyone else's", () => {
  const { folder, write } = workspace({ 'duel.yaml': '', 'out/mine.svg': 'mine' });
  const report = (...names) =>
    new ReportFolder(join(folder, 'duel.yaml'), names, join(folder, 'out')).write(
      new Map(names.map((name) => [name, name])),
    );
  report('kept.csv', 'stale.svg', 'retouched.svg');
  write('out/retouched.svg', 'mine now');
  report('kept.csv');
  expect(readdirSync(join(folder, 'out')).sort()).toEqual(['.unbowed.json', 'kept.csv', 'mine.svg', 'retouched.svg']);
});
