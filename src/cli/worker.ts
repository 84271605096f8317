import { openPool } from '../node/pool.js';
import { threadsFor } from '../node/run.js';
import { work } from '../queue/worker.js';
import { addressIn } from './address.js';
import { interruptible } from './interrupt.js';
import { EXIT, note } from './output.js';

export async function worker(flags: { queue?: string | true; workers?: number }): Promise<void> {
  const [address, threads] = [addressIn(flags.queue ?? true), threadsFor(flags.workers)];
  await interruptible((signal) =>
    work(address, {
      threads,
      openPool: ({ runLength, variants }) => openPool(threads, Math.max(threads, runLength), variants),
      onNotice: note,
      signal,
    }).catch((error) => {
      if (!signal.aborted) throw error;
    }),
  );
  process.exitCode = EXIT.interrupted;
}
