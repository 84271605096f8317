/** The worker's side: it takes jobs from the queue, and plays them on this machine. */
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Job, JobJson } from 'bullmq';
import { counted } from '../report/numbers.js';
import type { Venue } from '../run/schedule.js';
import { merge, NO_FIGHTS, type Tally } from '../stats/tally.js';
import { addressOf } from './address.js';
import { connectionNameOf, jobsAtOnce } from './fleet.js';
import {
  BUILD,
  batchesOf,
  buildOnDisk,
  checkJob,
  type JobData,
  MOST_JOB_CHARACTERS,
  PREFIX,
  QUEUE,
  tallyKey,
} from './job.js';
import { causeOf, connect, harmless, LIFETIME } from './redis.js';
import { pack } from './tallies.js';

export interface WorkerOptions {
  threads: number;
  openPool(job: JobData): Promise<Venue>;
  onNotice(text: string): void;
  signal: AbortSignal;
}

/** A killed worker's jobs go to others when their locks have run out. */
const RECOVERY = { lockDuration: 4000, stalledInterval: 1000, maxStalledCount: 5, runRetryDelay: 1000 };
const IDLE_MS = 5000;
const HAND_BACK_MS = 5000;

/** Threads that go when there is nothing to do, so that each study gets code that was compiled for it alone. */
class Threads {
  private pool?: Promise<Venue>;
  private busy = 0;
  private idle?: NodeJS.Timeout;

  constructor(private readonly open: WorkerOptions['openPool']) {}

  async play(job: JobData): Promise<Tally> {
    clearTimeout(this.idle);
    this.busy++;
    try {
      this.pool ??= this.open(job);
      const { play } = await this.pool;
      return (await Promise.all(batchesOf(job).map(play))).reduce<Tally>(merge, NO_FIGHTS);
    } finally {
      if (--this.busy === 0) this.idle = setTimeout(() => this.close(), IDLE_MS).unref();
    }
  }

  async close(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await (await pool)?.close();
  }
}

/** Works until it is told to stop. */
export async function work(text: string, options: WorkerOptions): Promise<void> {
  const { threads, openPool, onNotice } = options;
  const outdated = new AbortController();
  const signal = AbortSignal.any([options.signal, outdated.signal]);
  const address = addressOf(text);
  const { bullmq, redis } = await connect(address, connectionNameOf(threads), signal);
  const pool = new Threads(openPool);

  /** Threads load the engine afresh, so after an upgrade they would play other rules under this build's name. */
  function checkBuild(): void {
    if (buildOnDisk() !== BUILD) outdated.abort(new Error('Unbowed has changed on disk. Start this worker again.'));
    outdated.signal.throwIfAborted();
  }

  async function play(job: Job, token?: string): Promise<void> {
    try {
      signal.throwIfAborted();
      checkJob(job.data, job.id);
      const tally = await pool.play(job.data).finally(checkBuild);
      await redis.set(tallyKey(job.id as string), pack(tally), 'EX', LIFETIME);
    } catch (error) {
      if (signal.aborted) {
        await job.moveToWait(token);
        throw new bullmq.WaitingError();
      }
      const reason = harmless((error as Error).message);
      onNotice(`Gave up a job. ${reason}.`);
      throw new bullmq.UnrecoverableError(reason);
    }
  }

  /** BullMQ parses whatever it is given, and a job that it can't parse would come round again for ever. */
  class WaryWorker extends bullmq.Worker {
    protected override createJob(json: JobJson, id: string): Job {
      try {
        if (json.data.length <= MOST_JOB_CHARACTERS) return super.createJob({ ...json, opts: {} }, id);
      } catch {
        // Without its data, it is refused like any other.
      }
      return super.createJob({ ...json, opts: {}, data: 'null' }, id);
    }
  }

  const worker = new WaryWorker(QUEUE, play, {
    ...RECOVERY,
    connection: redis,
    prefix: PREFIX,
    concurrency: jobsAtOnce(threads),
    removeOnComplete: { count: 0 },
    removeOnFail: { count: 0 },
  });

  let said = '';
  function say(notice: string): void {
    if (notice !== said && !signal.aborted) onNotice(notice);
    said = notice;
  }
  const listening = `Unbowed ${BUILD} is listening at ${address.shown}, with ${counted(threads, 'thread')}.`;
  say(listening);
  redis.on('ready', () => say(listening));
  redis.on('close', () => say(`Redis at ${address.shown} doesn't answer. Trying until it does.`));
  worker.on('error', (error) => {
    if (error.name === 'ReplyError') say(`Redis at ${address.shown} says: ${causeOf(error, address)}.`);
  });

  if (!signal.aborted) await once(signal, 'abort');
  const late = sleep(redis.status === 'ready' ? HAND_BACK_MS : 0, undefined, { ref: false });
  await Promise.race([Promise.all([worker.close(), pool.close()]), late]);
  redis.disconnect();
  outdated.signal.throwIfAborted();
}
