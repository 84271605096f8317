import { availableParallelism } from 'node:os';
import type { Variant } from '../game/variant.js';
import type { Batch, Parcel } from '../run/batch.js';
import type { Venue } from '../run/schedule.js';
import { isPlain } from '../scenes/systems.js';
import type { BatchTally } from '../stats/tally.js';

export interface PoolSettings {
  /** How hard V8 is to work on the fights. More takes longer to compile, so only a longer run pays for it. */
  inlining: 'some' | 'more' | 'all';
}

/** Batches for each worker that make a run long: some seconds' worth. */
const LONG_RUN = {
  plain: 50,
  /** V8 compiles on another thread, so where a core is free for that, it pays sooner. */
  plainWithASpareCore: 20,
  withCharms: 6,
};

function inliningFor(variants: Variant[], workers: number, batches: number): PoolSettings['inlining'] {
  if (!variants.every(isPlain)) return batches >= LONG_RUN.withCharms * workers ? 'more' : 'some';
  const long = workers < availableParallelism() ? LONG_RUN.plainWithASpareCore : LONG_RUN.plain;
  // Only with one variant can V8 treat the fight as a constant.
  return variants.length === 1 && batches >= long * workers ? 'all' : 'some';
}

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
  const workerData: PoolSettings = { inlining: inliningFor(variants, workers, batches) };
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
