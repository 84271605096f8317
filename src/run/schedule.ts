import type { Variant } from '../game/variant.js';
import { type BatchTally, merge, NO_FIGHTS, type Tally } from '../stats/tally.js';
import { type Batch, batchSize, playBatch } from './batch.js';

/** A place where batches run. */
export interface Venue {
  /** How many it can work on at once. It may change as a run goes on. */
  width: number;
  /** Where sending is dear, it takes so many batches in a row as one, and splits them again itself. */
  span?: number;
  play(batch: Batch): Promise<BatchTally | Tally>;
  /** Batches that are still out then fail. */
  close(): Promise<void>;
}

export const THIS_THREAD: Venue = { width: 1, play: async (batch) => playBatch(batch), close: async () => {} };

/** Asks for the fights after those of `tally`, up to and including the one numbered `fights`. There must be some. */
export interface Stretch {
  variants: Variant[];
  seed: number;
  tally: Tally;
  fights: number;
}

/**
 * Asks for one stretch after another, gets each one's tally back, and ends with a result. It sees nothing but its
 * own tallies, so what it does can't depend on the venue or the clock.
 */
export type Job<Result> = Generator<Stretch, Result, Tally>;

/** Fights done, and fights asked for so far. A fight under several variants counts once. */
export type Progress = (done: number, asked: number) => void;

export type Schedule = <Result>(jobs: Job<Result>[]) => Promise<Result[]>;

/** What a schedule throws when it is told to stop. */
export class Interrupted extends Error {
  override name = 'AbortError';

  /** @param tallies For each unfinished job, an unbroken stretch of its fights, from the first. */
  constructor(readonly tallies: Tally[]) {
    super('Interrupted before there was anything to report.');
  }
}

interface Underway extends Stretch {
  job: number;
  sent: number;
}

/** Enough to keep every worker busy while the oldest batch is waited for. */
const QUEUED_PER_WORKER = 3;

/**
 * Plays jobs side by side at a venue. Only a few batches are out at a time, so memory doesn't grow with the fights.
 * A stretch's batches go out together, so a worker compiles its variants once.
 */
export function scheduleAt(venue: Venue, onProgress?: Progress, signal?: AbortSignal): Schedule {
  let [done, asked] = [0, 0];
  return async <Result>(jobs: Job<Result>[]) => {
    const results: Result[] = [];
    const latest = new Map<number, Underway>();
    const waiting: Underway[] = [];
    const out: { stretch: Underway; batch: ReturnType<Venue['play']> }[] = [];

    function take(job: number, step: IteratorResult<Stretch, Result>): void {
      if (step.done) {
        results[job] = step.value;
        latest.delete(job);
        return;
      }
      const { tally, fights } = step.value;
      const stretch = { ...step.value, job, sent: tally.fights };
      waiting.push(stretch);
      latest.set(job, stretch);
      asked += fights - tally.fights;
    }

    function send(stretch: Underway): void {
      const { variants, seed, sent } = stretch;
      const fights = Math.min(batchSize(variants) * (venue.span ?? 1), stretch.fights - sent);
      const batch = venue.play({ variants, seed, first: sent + 1, fights });
      // A failure is thrown below, when its turn comes.
      batch.catch(() => {});
      out.push({ stretch, batch });
      stretch.sent += fights;
      if (stretch.sent === stretch.fights) waiting.shift();
    }

    function stopIfTold(): void {
      if (signal?.aborted) throw new Interrupted(jobs.map((_, job) => latest.get(job)?.tally ?? NO_FIGHTS));
    }

    for (const [index, job] of jobs.entries()) take(index, job.next());
    for (;;) {
      if (waiting.length + out.length > 0) stopIfTold();
      while (waiting.length > 0 && out.length < venue.width * QUEUED_PER_WORKER) send(waiting[0]);
      const oldest = out.shift();
      if (!oldest) return results;
      const { stretch } = oldest;
      const more = await oldest.batch.finally(stopIfTold);
      stretch.tally = merge(stretch.tally, more);
      done += more.fights;
      if (stretch.tally.fights === stretch.fights) take(stretch.job, jobs[stretch.job].next(stretch.tally));
      onProgress?.(done, asked);
    }
  };
}
