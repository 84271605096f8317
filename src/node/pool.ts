import type { Variant } from '../game/variant.js';
import type { Venue } from '../run/schedule.js';
import { isPlain } from '../scenes/systems.js';

export interface PoolSettings {
  /** Only a long run pays for it, and only with one variant can V8 treat the fight as a constant. With Charms it is too large. */
  inlineAll: boolean;
}

/** Batches for each worker that make a run long: some seconds' worth. */
const LONG_RUN = 50;

/** Worker threads. They run `worker.js`, which the build puts beside this code. */
export async function openPool(mostWorkers: number, batches: number, variants: Variant[]): Promise<Venue> {
  const workers = Math.min(mostWorkers, batches);
  const workerData: PoolSettings = {
    inlineAll: variants.length === 1 && isPlain(variants[0]) && batches >= LONG_RUN * workers,
  };
  const { Piscina } = await import('piscina');
  const pool = new Piscina({
    filename: new URL('./worker.js', import.meta.url).href,
    workerData,
    // What a fight allocates dies at once. Left alone, V8 would give it more room the longer a run goes on.
    resourceLimits: { maxYoungGenerationSizeMb: 3 },
    minThreads: workers,
    maxThreads: workers,
    // The next batch waits at the worker, which then needn't wait for this thread.
    concurrentTasksPerWorker: 2,
  });
  return { width: workers, play: (batch) => pool.run(batch), close: () => pool.destroy() };
}
