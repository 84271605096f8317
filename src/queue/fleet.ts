/** Who is listening. A worker says what it is in the name of its connection, which goes when it does. */
import type { Redis } from 'ioredis';
import { BUILD, PREFIX } from './job.js';

export interface Listener {
  build: string;
  threads: number;
}

export function connectionNameOf(threads: number): string {
  return `${PREFIX}-worker/${BUILD}/${threads}`;
}

/** A few more than it has threads, so that none waits for Redis. */
export function jobsAtOnce(threads: number): number {
  return threads + 2;
}

/** A worker speaks every second, but the connection of a machine that has lost power stays open for minutes. */
const MOST_IDLE_SECONDS = 15;
const CLIENT = new RegExp(` name=${PREFIX}-worker/([\\w.+-]{1,40})/(\\d{1,3}) .*\\bidle=(\\d+) .*\\bdb=(\\d+) `, 'g');

export async function listeners(redis: Redis): Promise<Listener[]> {
  const clients = (await redis.client('LIST')) as string;
  return [...clients.matchAll(CLIENT)]
    .filter(([, , , idle, db]) => Number(idle) <= MOST_IDLE_SECONDS && Number(db) === redis.options.db)
    .map(([, build, threads]) => ({ build, threads: Number(threads) }));
}
