import type { Variant } from '../game/variant.js';
import { type BatchTally, merge, NO_FIGHTS, type Tally } from '../stats/tally.js';
import { type Batch, batchSize, playBatch } from './batch.js';

/** A place where batches run. */
export interface Venue {
  /** How many it can work on at once. */
  width: number;
  play(batch: Batch): Promise<BatchTally>;
  close(): Promise<void>;
}

export const THIS_THREAD: Venue = { width: 1, play: async (batch) => playBatch(batch), close: async () => {} };

/** Enough to keep every worker busy while the oldest batch is waited for. */
const QUEUED_PER_WORKER = 3;

/** Plays fights 1 to `fights`. Only a few batches are out at a time, so memory doesn't grow with the run. */
export async function tallyFights(
  variants: Variant[],
  { seed, fights, onProgress }: { seed: number; fights: number; onProgress?: (done: number) => void },
  venue: Venue,
): Promise<Tally> {
  const size = batchSize(variants);
  const out: Promise<BatchTally>[] = [];
  let tally = NO_FIGHTS;
  let sent = 0;
  while (tally.fights < fights) {
    for (; sent < fights && out.length < venue.width * QUEUED_PER_WORKER; sent += size) {
      const batch = venue.play({ variants, seed, first: sent + 1, fights: Math.min(size, fights - sent) });
      // A failure is thrown below, when its turn comes.
      batch.catch(() => {});
      out.push(batch);
    }
    tally = merge(tally, await (out.shift() as Promise<BatchTally>));
    onProgress?.(tally.fights);
  }
  return tally;
}
