/** The coordinator's side: a venue whose batches run on whichever workers listen to a Redis. */
import { setMaxListeners } from 'node:events';
import { refuse } from '../game/problem.js';
import { whole } from '../report/numbers.js';
import type { Batch } from '../run/batch.js';
import type { Venue } from '../run/schedule.js';
import type { Tally } from '../stats/tally.js';
import { addressOf } from './address.js';
import { BATCHES_PER_JOB, BUILD, idOf, type JobData, MOST_JOB_CHARACTERS, PREFIX, QUEUE, tallyKey } from './job.js';
import { causeOf, connect, harmless } from './redis.js';
import { unpack } from './tallies.js';
import { GaveUp, type WatchOptions, watch } from './watch.js';

/** Word of a job's end can be lost, and so can the job, if Redis restarts. So it is asked for again this often. */
const ASK_AGAIN_MS = 5000;

type End = { failedReason?: string };

/** It resolves once a worker is listening. */
export async function openQueue(
  text: string,
  runLength: number,
  options: WatchOptions & { signal?: AbortSignal },
): Promise<Venue> {
  const address = addressOf(text);
  const { bullmq, redis } = await connect(address, undefined, options.signal);
  const settings = { connection: redis, prefix: PREFIX };
  const queue = new bullmq.Queue<JobData>(QUEUE, { ...settings, skipMetasUpdate: true }).on('error', () => {});
  const events = new bullmq.QueueEvents(QUEUE, settings).on('error', () => {});
  const over = new AbortController();
  setMaxListeners(0, over.signal, events);

  /** Commands wait for as long as Redis is away, so whatever waits for one must end when the venue does. */
  function unlessOver<T>(work: Promise<T>): Promise<T> {
    const { signal } = over;
    return new Promise<T>((resolve, reject) => {
      const fail = (): void => reject(signal.reason);
      signal.addEventListener('abort', fail);
      work.then(resolve, stop).finally(() => signal.removeEventListener('abort', fail));
      if (signal.aborted) fail();
    });
  }

  function stop(error: unknown): void {
    const refusal = (): Error => new GaveUp(`Redis at ${address.shown} says: ${causeOf(error, address)}.`);
    over.abort(error instanceof GaveUp ? error : refusal());
  }

  /** A worker puts the tally in Redis before it ends the job, and the tally outlasts the job. */
  async function tallyOf(job: JobData): Promise<Tally> {
    const id = idOf(job);
    const fights = `fights ${whole(job.first)} to ${whole(job.first + job.fights - 1)}`;
    let ended: PromiseWithResolvers<End> | undefined;
    const onEnd = (end: End): void => ended?.resolve(end);
    using _asking = setInterval(() => onEnd({}), ASK_AGAIN_MS).unref();
    events.on(`completed:${id}` as 'completed', onEnd as never).on(`failed:${id}` as 'failed', onEnd);
    try {
      while (!over.signal.aborted) {
        ended = Promise.withResolvers();
        const packed = await redis.getBuffer(tallyKey(id));
        if (packed) {
          const tally = unpack(packed, job);
          if (tally) return tally;
          await redis.del(tallyKey(id));
          throw new GaveUp(
            `The result of ${fights} in Redis was malformed, and has been dropped. Repeat this command.`,
          );
        }
        await queue.add('fights', job, { jobId: id });
        const reason = (await ended.promise).failedReason;
        if (reason !== undefined) throw new GaveUp(`A worker gave up ${fights}. ${harmless(reason)}.`);
      }
      throw over.signal.reason;
    } finally {
      events.off(`completed:${id}` as 'completed', onEnd as never).off(`failed:${id}` as 'failed', onEnd);
    }
  }

  const venue: Venue = {
    width: 0,
    span: BATCHES_PER_JOB,
    async play(batch: Batch) {
      const job = { build: BUILD, runLength, ...batch };
      if (JSON.stringify(job).length > MOST_JOB_CHARACTERS)
        refuse(
          `With every default filled in, this is too large for a queue: the most is ${whole(MOST_JOB_CHARACTERS)} characters.`,
        );
      return unlessOver(tallyOf(job));
    },
    // Jobs that are out stay in the queue, since another study may be waiting for the same ones.
    async close() {
      stop(new GaveUp('The queue was closed.'));
      options.signal?.removeEventListener('abort', venue.close);
      events.close().catch(() => {});
      redis.disconnect();
    },
  };

  options.signal?.addEventListener('abort', venue.close);
  const staffed = Promise.withResolvers<void>();
  const onWidth = (width: number): void => {
    venue.width = width;
    staffed.resolve();
  };
  watch(redis, address, options, onWidth, over.signal).catch(stop);
  try {
    await unlessOver(events.waitUntilReady().then(() => staffed.promise));
    return venue;
  } catch (error) {
    await venue.close();
    throw error;
  }
}
