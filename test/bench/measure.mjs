import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const CLI = resolve('dist/cli.js');
export const scratch = mkdtempSync(join(tmpdir(), 'unbowed-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** Runs a whole process, which must succeed. */
export function timed(command, args, options = {}) {
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(command, args.map(String), {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    ...options,
  });
  if (status !== 0) throw error ?? new Error(`${command} ${args.join(' ')} failed: ${stderr}`);
  return { stdout, stderr, seconds: (performance.now() - start) / 1000 };
}

export const unbowed = (...args) => timed(process.execPath, [CLI, ...args]);

export function simulated(scenario, rules, fights, workers = 1) {
  const { stdout, seconds } = unbowed(
    'run',
    scenario,
    '--rules',
    rules,
    '--fights',
    fights,
    '--workers',
    workers,
    '--format',
    'json',
    '--no-report',
  );
  const { rows } = JSON.parse(stdout);
  const figure = (name) => rows.find(({ scene, metric }) => !scene && metric === name).value;
  // A whole run of scenes may end with no winner, so there it is the first fight that is checked.
  const first = rows.find(({ scene, metric }) => scene && metric === 'win')?.scene;
  const outcomes = rows.filter(({ scene, metric }) => scene === first && ['win', 'draw', 'stalemate'].includes(metric));
  if (Math.abs(outcomes.reduce((sum, { value }) => sum + value, 0) - 1) > 1e-9)
    throw new Error(`${scenario}: the outcomes don't sum to 1`);
  return { seconds, attacks: figure('attacks.mean'), duration: figure('duration.mean') };
}

/** Machines are noisy, so each figure is the median of some tries. */
export function median(tries, measure) {
  return Array.from({ length: tries }, measure).sort((a, b) => a - b)[tries >> 1];
}

export function show(label, ...cells) {
  console.log(`  ${label.padEnd(44)}${cells.map((cell) => cell.padStart(14)).join('')}`);
}

export const times = (ratio) => `${ratio.toFixed(2)}x`;
