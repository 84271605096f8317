import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadScenario } from '../../dist/index.js';
import { batchSize } from '../../src/run/batch.js';

/** Short fights, so that a job is soon over. */
const [RULES, SET] = ['core', ['limits.ticks=1', 'limits.aftermath=0']];
export const brief = loadScenario('duel', { rules: [RULES], set: SET });

/** The fights of one job. */
export const JOB = 8 * batchSize(brief.variants);

export function briefRun(fights, ...more) {
  const set = SET.flatMap((edit) => ['--set', edit]);
  return ['run', 'duel', '--rules', RULES, ...set, '--fights', fights, '--format', 'json', '--no-report', ...more];
}

export function folder({ onTestFinished }) {
  const path = mkdtempSync(join(tmpdir(), 'unbowed-'));
  onTestFinished(() => rmSync(path, { recursive: true, maxRetries: 3 }));
  return path;
}

/** The built package in a folder of its own, where it finds no other package. */
export function copyOfPackage(context) {
  const path = folder(context);
  for (const part of ['dist', 'scenarios', 'package.json']) cpSync(part, join(path, part), { recursive: true });
  return path;
}

/** The name of the queue that this worker listens to, which is that of its build. */
export const buildOf = (worker) => /Unbowed (\S+) is listening/.exec(worker.seen.stderr)[1];

/** All that has happened to the jobs of this worker's queue, in order. */
export async function eventsOf(redis, worker) {
  const entries = await redis.client.xrange(`unbowed:${buildOf(worker)}:events`, '-', '+');
  return entries.map(([, [, name, , id]]) => ({ name, id }));
}

export async function idsOf(redis, worker, event) {
  return (await eventsOf(redis, worker)).flatMap(({ name, id }) => (name === event ? id : []));
}
