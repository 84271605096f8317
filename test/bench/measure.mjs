import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const CLI = resolve('dist/cli.cjs');
export const DUEL = 'test/cases/duel.yaml';
export const scratch = mkdtempSync(join(tmpdir(), 'unbowed-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** Writes a scenario, and gives its path. */
export function written(name, scenario) {
  const path = join(scratch, `${name}.json`);
  writeFileSync(path, JSON.stringify(scenario));
  return path;
}

/** Runs a whole process, which must succeed. */
export function timed(command, args, options = {}) {
  const start = performance.now();
  const { status, stdout, stderr, output, error } = spawnSync(command, args.map(String), {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    ...options,
  });
  if (status !== 0) throw error ?? new Error(`${command} ${args.join(' ')} failed: ${stderr}`);
  return { stdout, stderr, output, seconds: (performance.now() - start) / 1000 };
}

export const unbowed = (...args) => timed(process.execPath, [CLI, ...args]);

/** Machines are noisy, so each figure is the median of some tries. */
export function median(tries, measure) {
  return Array.from({ length: tries }, measure).sort((a, b) => a - b)[tries >> 1];
}

export function show(label, ...cells) {
  console.log(`  ${label.padEnd(44)}${cells.map((cell) => cell.padStart(14)).join('')}`);
}

export const times = (ratio) => `${ratio.toFixed(2)}x`;
export const share = (ratio) => `${(100 * ratio).toFixed(0)}%`;
