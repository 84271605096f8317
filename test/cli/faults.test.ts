import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseScenario, run, summary, sweep } from '../../dist/index.js';
import { CLI, workspace } from '../support/cli.js';

/** Loaded into the command's threads. It calls `mishap` as a worker is about to hand in its nth batch. */
const onBatch = (mishap) => `
  const { isMainThread, MessagePort } = require('node:worker_threads');
  const { postMessage } = MessagePort.prototype;
  let n = 0;
  if (!isMainThread) MessagePort.prototype.postMessage = function (message, ...rest) {
    if (message.result) (${mishap})(++n);
    return postMessage.call(this, message, ...rest);
  };`;

function withMishap({ folder, write }, mishap, ...args) {
  write('mishap.cjs', onBatch(mishap));
  const words = ['--require', './mishap.cjs', CLI, ...args, '--workers', '1'];
  return spawnSync(process.execPath, words, { cwd: folder, encoding: 'utf8' });
}

const contentsOf = ({ folder, read }, path) =>
  readdirSync(join(folder, path), { withFileTypes: true }).map((entry) => [
    entry.name,
    entry.isFile() && read(`${path}/${entry.name}`),
  ]);

// A worker holds two batches at most, so by its fourth the first has been counted.
const CTRL_C = '(n) => n === 4 && process.kill(process.pid, "SIGINT")';

// With one side, a batch is quick and a report has one chart.
const text =
  'rules: rocket-tag\ncombatants: { a: { wounds: { lethal: 9 } } }\nsides: { a: a }\nlimits: { aftermath: 5 }';
const alone = parseScenario({ name: 'a.yaml', text });

test.skipIf(process.platform === 'win32')('neither Ctrl-C nor a full disk harms an earlier report', async () => {
  const space = workspace({ 'a.yaml': text });
  space.unbowed('run', 'a.yaml', '--fights', 10, '--out', 'out');
  const complete = contentsOf(space, 'out');

  const { status, stdout } = withMishap(space, CTRL_C, 'run', 'a.yaml', '--fights=1e10', '--format=json', '--out=out');
  const { partial, rows } = JSON.parse(stdout);
  expect([status, partial]).toEqual([130, true]);
  expect(rows).toEqual((await run(alone, { fights: rows[0].fights, workers: 1 })).rows);
  for (const page of ['html', 'md']) expect(space.read(`out/partial/report.${page}`)).toContain('partial: interrupted');
  expect(space.read('out/partial/report.md')).toContain(`unbowed run a.yaml --fights ${rows[0].fights}\n`);

  const cramped = (words) =>
    spawnSync('sh', ['-c', `ulimit -f 2; "$0" "$1" ${words}`, process.execPath, CLI], {
      cwd: space.folder,
      encoding: 'utf8',
    });
  for (const words of ['run a.yaml --fights 20 --out out', 'list charms > list.txt'])
    expect(cramped(words)).toMatchObject({
      status: 3,
      stderr: expect.stringMatching(/^[^\n]*no room on the disk[^\n]*\n$/),
    });
  expect(contentsOf(space, 'out').filter(([name]) => name !== 'partial')).toEqual(complete);
});

test.skipIf(process.platform === 'win32')('Ctrl-C ends a study with a plain message', () => {
  const words = ['sweep', 'a.yaml', '--vary', 'limits.ticks=50,60', '--fights', '1e10'];
  expect(withMishap(workspace({ 'a.yaml': text }), CTRL_C, ...words)).toMatchObject({
    status: 130,
    stdout: '',
    stderr: expect.stringMatching(/\nInterrupted .*\n$/),
  });
});

test("the library's signal gives a partial run, and rejects a study", async () => {
  const controller = new AbortController();
  const options = { fights: 1e10, workers: 1, signal: controller.signal, onProgress: () => controller.abort() };
  const results = await run(alone, options);
  expect(results.partial).toBe(true);
  expect(summary(alone, results)).toMatch(/^.*partial/);
  await expect(sweep(alone, { ...options, vary: ['limits.ticks=50,60'] })).rejects.toMatchObject({
    name: 'AbortError',
  });
});

test("a dead worker's batch is played again, but not for ever", async () => {
  const space = workspace({ 'a.yaml': text });
  const words = ['run', 'a.yaml', '--fights', '300000', '--format', 'json', '--no-report'];
  const { stdout } = withMishap(
    space,
    '(n) => n === 3 && (require("fs").writeFileSync("died", "yes"), process.exit(1))',
    ...words,
  );
  expect(space.read('died')).toBe('yes');
  expect(JSON.parse(stdout).rows).toEqual((await run(alone, { fights: 300_000, workers: 1 })).rows);

  expect(withMishap(space, '() => process.exit(1)', ...words)).toMatchObject({
    status: 3,
    stdout: '',
    stderr: expect.stringMatching(/^Unbowed failed: A worker died 3 times before fights 1 to \d+ .*\n$/),
  });
});

test('a closed pipe gets a plain message', async () => {
  const child = spawn(process.execPath, [CLI, 'list', 'weapons']);
  child.stdout.destroy();
  const [said, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
  expect([status, said.join('')]).toEqual([0, 'The pipe was closed before all the results were printed.\n']);
});
