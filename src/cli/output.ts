/** Results go to standard output, and everything else to standard error. */
import { fstatSync, writeFileSync } from 'node:fs';
import { describeProblem, type Problem } from '../game/problem.js';
import type { Progress } from '../run/schedule.js';

export function print(text: string): void {
  const lines = text.endsWith('\n') ? text : `${text}\n`;
  // The stream says nothing when a disk takes only a part.
  if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, lines);
  else process.stdout.write(lines);
}

export function note(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** The progress bar may be on the line already. */
export function noteOverBar(text: string): void {
  note(process.stderr.isTTY ? `\r\x1b[K${text}` : text);
}

export function warn(problems: Problem[]): void {
  for (const problem of problems) note(`Warning: ${describeProblem(problem)}`);
}

export const EXIT = { done: 0, goalMissed: 1, badInput: 2, failure: 3, interrupted: 130 } as const;

/** Runs a job under a progress bar, if there is a terminal to show one on. */
export async function withProgress<T>(job: (onProgress?: Progress) => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY) return job();
  const { default: progress } = await import('cli-progress');
  const format = '{bar} {percentage}%  {value} of {total} fights, {eta_formatted} to go';
  // With line wrapping left alone, an interrupted run leaves the terminal as it was.
  const bar = new progress.SingleBar(
    { format, clearOnComplete: true, linewrap: true, barsize: 24 },
    progress.Presets.shades_classic,
  );
  bar.start(1, 0);
  try {
    return await job((done, asked) => {
      bar.setTotal(asked);
      bar.update(done);
    });
  } finally {
    bar.stop();
  }
}
