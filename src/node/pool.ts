import type { Venue } from '../run/schedule.js';

export interface PoolSettings {
  long: boolean;
}

/** Batches for each worker that make a run long: some seconds' worth. */
const LONG_RUN = 50;

/** Worker threads. They run `worker.js`, which the build puts beside this code. */
export async function openPool(mostWorkers: number, batches: number): Promise<Venue> {
  const workers = Math.min(mostWorkers, batches);
  const workerData: PoolSettings = { long: batches >= LONG_RUN * workers };
  const { Piscina } = await import('piscina');
  const pool = new Piscina({
    filename: new URL('./worker.js', import.meta.url).href,
    workerData,
    minThreads: workers,
    maxThreads: workers,
    // The next batch waits at the worker, which then needn't wait for this thread.
    concurrentTasksPerWorker: 2,
  });
  return { width: workers, play: (batch) => pool.run(batch), close: () => pool.destroy() };
}
