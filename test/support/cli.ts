import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const CLI = resolve('dist/cli.cjs');

/** An empty folder with these files, in which to run the built command. It is removed after the test. */
export function workspace(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'unbowed-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (name, content) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);

  const unbowed = (...args) =>
    spawnSync(process.execPath, [CLI, ...args.map(String)], { cwd: folder, encoding: 'utf8', maxBuffer: 1 << 26 });
  const results = (...args) => {
    const { status, stdout, stderr } = unbowed('run', ...args, '--format', 'json', '--no-report');
    if (status !== 0) throw new Error(stderr);
    return JSON.parse(stdout);
  };
  return { folder, write, unbowed, results, read: (name) => readFileSync(join(folder, name), 'utf8') };
}
