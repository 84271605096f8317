/** A coordinator's watch on Redis and the workers: what it tells the user, and when it gives up. */
import { setTimeout } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { counted } from '../report/numbers.js';
import type { Address } from './address.js';
import { jobsAtOnce, type Listener, listeners } from './fleet.js';
import { BUILD } from './job.js';

export interface WatchOptions {
  onNotice?(text: string): void;
  /** In seconds. */
  patience?: number;
}

const LOOK_MS = 500;
const SLOW_ANSWER_MS = 3000;
/** For workers that were started along with the coordinator. */
const FIRST_WAIT_SECONDS = 3;

function strangersIn(all: Listener[]): string {
  const others = all.filter(({ build }) => build !== BUILD);
  if (others.length === 0) return '';
  const builds = [...new Set(others.map(({ build }) => build))].join(', ');
  return ` ${counted(others.length, 'worker')} of another version (${builds}) can't be used, since this is Unbowed ${BUILD}.`;
}

/**
 * Calls `onWidth` with how many jobs the workers can hold, whenever there are some. It only ends by throwing: when it
 * gives up, or is told to stop.
 */
export async function watch(
  redis: Redis,
  { shown }: Address,
  { onNotice, patience = 60 }: WatchOptions,
  onWidth: (width: number) => void,
  signal: AbortSignal,
): Promise<never> {
  let [started, lastWell, said] = [false, performance.now(), ''];
  const say = (text: string): void => {
    if (text !== said) onNotice?.(text);
    said = text;
  };
  for (; ; await setTimeout(LOOK_MS, undefined, { signal })) {
    const all =
      redis.status === 'ready'
        ? await Promise.race([listeners(redis), setTimeout(SLOW_ANSWER_MS, undefined, { ref: false })])
        : undefined;
    signal.throwIfAborted();
    const ours = all?.filter(({ build }) => build === BUILD) ?? [];
    if (all && ours.length > 0) {
      const total = (amount: (threads: number) => number): number =>
        ours.reduce((sum, { threads }) => sum + amount(threads), 0);
      const fleet = `${counted(ours.length, 'worker')}, with ${counted(total(Number), 'thread')}`;
      say(`Playing through ${shown} on ${fleet}.${strangersIn(all)}`);
      onWidth(total(jobsAtOnce));
      [started, lastWell] = [true, performance.now()];
      continue;
    }
    const trouble = all
      ? `No worker is listening at ${shown}.${strangersIn(all)}`
      : `Redis at ${shown} doesn't answer.`;
    const remedy = all ? 'Start one with "unbowed worker --queue ADDRESS"' : 'Start it again';
    const isLoss = started || !all;
    if (isLoss) say(`${trouble} Waiting for up to ${counted(patience, 'second')}.`);
    if (performance.now() - lastWell >= 1000 * (isLoss ? patience : FIRST_WAIT_SECONDS))
      throw new GaveUp(
        `${trouble} ${remedy}, and repeat this command${started ? ', which picks up the finished batches' : ''}.`,
      );
  }
}

/** Its message is ready for the user. */
export class GaveUp extends Error {}
