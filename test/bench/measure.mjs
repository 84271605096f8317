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
  const rows = JSON.parse(stdout).rows.filter(({ scene }) => !scene);
  const figure = (name) => rows.find(({ metric }) => metric === name).value;
  const outcomes = rows.filter(({ metric }) => ['win', 'draw', 'stalemate'].includes(metric));
  // A hazard, or a stalemate that a run goes on from, can leave a run of scenes with no outcome or with two.
  if (Math.abs(outcomes.reduce((sum, { value }) => sum + value, 0) - 1) > (stdout.includes('"scene"') ? 0.01 : 1e-9))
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
