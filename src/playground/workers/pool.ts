/** Web Workers as a place for batches to run. */
import { FIGHTS } from 'unbowed:built';
import type { Batch } from '../../run/batch.js';
import type { Venue } from '../../run/schedule.js';
import type { BatchTally } from '../../stats/tally.js';
import type { Fights } from './fights.js';
import { Hand } from './hand.js';

/** An ordinary batch is over by then, and its worker keeps the code that it has warmed up. */
const GRACE_MS = 250;

interface Waiting {
  batch: Batch;
  signal: AbortSignal;
  resolve(tally: BatchTally): void;
  reject(reason: unknown): void;
}

export class Pool {
  private readonly hands: Hand<Fights>[];
  private waiting: Waiting[] = [];
  /** Batches that are being played, and are still wanted. */
  private playing = 0;

  constructor(private readonly width: number) {
    // The one to spare starts on an edit while the others finish what it made stale.
    this.hands = Array.from({ length: width + 1 }, () => new Hand(FIGHTS, GRACE_MS, () => this.dispatch()));
  }

  /** A venue whose batches are all called off by this signal. */
  venue(signal: AbortSignal): Venue {
    signal.addEventListener('abort', () => this.dispatch());
    const play: Venue['play'] = (batch) =>
      new Promise((resolve, reject) => {
        this.waiting.push({ batch, signal, resolve, reject });
        this.dispatch();
      });
    return { width: this.width, play, close: async () => {} };
  }

  private dispatch(): void {
    for (const { signal, reject } of this.waiting) if (signal.aborted) reject(signal.reason);
    this.waiting = this.waiting.filter(({ signal }) => !signal.aborted);
    for (const hand of this.hands) {
      const next = hand.isFree && this.playing < this.width && this.waiting.shift();
      if (next) this.start(hand, next);
    }
  }

  private start(hand: Hand<Fights>, { batch, signal, resolve, reject }: Waiting): void {
    this.playing++;
    hand
      .ask((fights) => fights.playBatch(batch), signal)
      .finally(() => {
        this.playing--;
        this.dispatch();
      })
      .then(resolve, reject);
  }
}
