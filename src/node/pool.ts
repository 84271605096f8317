import type { Variant } from '../game/variant.js';
import type { Batch, Parcel } from '../run/batch.js';
import type { Venue } from '../run/schedule.js';
import type { BatchTally } from '../stats/tally.js';
import { flagsFor } from './tuning.js';

const MOST_TRIES = 3;

/**
 * Batches in a row mostly have the same variants. A copy for each would outlive the worker's young generation while
 * the batch was played, and pile up in the old.
 */
function packer(): (batch: Batch) => Parcel {
  let latest: { variants: Variant[]; json: Uint8Array } | undefined;
  return ({ variants, seed, first, fights }) => {
    if (latest?.variants !== variants) {
      const text = JSON.stringify(variants);
      const json = Buffer.from(new SharedArrayBuffer(Buffer.byteLength(text)));
      json.write(text);
      latest = { variants, json };
    }
    return { json: latest.json, seed, first, fights };
  };
}

/** Worker threads. They run `worker.js`, which the build puts beside this code. */
export async function openPool(mostWorkers: number, batches: number, variants: Variant[]): Promise<Venue> {
  const workers = Math.min(mostWorkers, batches);
  const workerData = flagsFor(variants, batches / workers);
  const { Piscina } = await import('piscina');
  const pack = packer();
  let failure: unknown;
  let closed: Promise<void> | undefined;

  function start(): InstanceType<typeof Piscina> {
    const started = new Piscina({
      filename: new URL('./worker.js', import.meta.url).href,
      workerData,
      // What a fight allocates dies at once. Left alone, V8 would give it more room the longer a run goes on.
      resourceLimits: { maxYoungGenerationSizeMb: 3 },
      minThreads: workers,
      maxThreads: workers,
      // The next batch waits at the worker, which then needn't wait for this thread.
      concurrentTasksPerWorker: 2,
      // With them, a worker plays both its batches before it answers either, and then has nothing to do.
      atomics: 'disabled',
    });
    return started.on('error', (error) => replace(started, error));
  }

  /** All the threads go together, so no batch is left waiting for one that failed to start. */
  function replace(broken: typeof pool, cause: unknown): void {
    if (closed || broken !== pool) return;
    [failure, pool] = [cause, start()];
    broken.destroy();
  }

  /** A batch is a pure function of its numbers, so playing it again changes nothing. */
  async function play(batch: Batch): Promise<BatchTally> {
    for (let tries = 0; tries < MOST_TRIES && !closed; tries++) {
      const tried = pool;
      try {
        return JSON.parse((await tried.run(pack(batch))) as string);
      } catch (error) {
        replace(tried, error);
      }
    }
    const last = batch.first + batch.fights - 1;
    throw new Error(
      `A worker died ${MOST_TRIES} times before fights ${batch.first} to ${last} were done (${failure}).`,
    );
  }

  let pool = start();
  return {
    width: workers,
    play,
    close() {
      closed ??= pool.destroy();
      return closed;
    },
  };
}
