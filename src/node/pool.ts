import type { Venue } from '../run/schedule.js';

/** Worker threads. They run `worker.js`, which the build puts beside this code. */
export async function openPool(workers: number): Promise<Venue> {
  const { Piscina } = await import('piscina');
  const pool = new Piscina({
    filename: new URL('./worker.js', import.meta.url).href,
    minThreads: workers,
    maxThreads: workers,
    // The next batch waits at the worker, which then needn't wait for this thread.
    concurrentTasksPerWorker: 2,
  });
  return { width: workers, play: (batch) => pool.run(batch), close: () => pool.destroy() };
}
