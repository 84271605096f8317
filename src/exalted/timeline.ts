import { lowestBit } from '../fight/bits.js';
import { NEVER } from '../health/bleeding.js';
import type { ExaltedFighter } from './fighter.js';

/** How far ahead the wheel reaches. Whoever is due later is booked again on the way. */
const REACH = 31;

/** Who is due on each of the coming ticks: a wheel of 32 sets of places in the acting order. */
export class Timeline {
  private readonly words: number;
  private readonly sets: Int32Array;
  /** One bit for each set that has anyone in it. */
  private busy = 0;

  constructor(private readonly order: readonly ExaltedFighter[]) {
    this.words = Math.ceil(order.length / 32) | 0;
    this.sets = new Int32Array(32 * this.words);
  }

  clear(): void {
    for (; this.busy !== 0; this.busy &= this.busy - 1) {
      const start = lowestBit(this.busy) * this.words;
      for (let word = 0; word < this.words; word++) this.sets[start + word] = 0;
    }
  }

  book(fighter: ExaltedFighter, now: number, wait: number): void {
    const { place } = fighter;
    const tick = now + Math.min(wait, REACH);
    fighter.nextAction = now + wait;
    this.sets[(tick & 31) * this.words + (place >> 5)] |= 1 << place;
    this.busy |= 1 << tick;
  }

  /**
   * Takes those who stand and are due off the wheel, and refreshes their DV.
   * Returns the first, who leads to the others in acting order.
   */
  take(tick: number): ExaltedFighter | null {
    const { sets, words, order } = this;
    let first: ExaltedFighter | null = null;
    this.busy &= ~(1 << tick);
    for (let word = words - 1; word >= 0; word--) {
      const at = (tick & 31) * words + word;
      let due = sets[at];
      sets[at] = 0;
      while (due !== 0) {
        const highest = 31 - Math.clz32(due);
        due ^= 1 << highest;
        const fighter = order[(word << 5) + highest];
        if (!fighter.standing) continue;
        if (fighter.nextAction > tick) this.book(fighter, tick, fighter.nextAction - tick);
        else {
          fighter.dvPenalty = 0;
          fighter.nextActor = first;
          first = fighter;
        }
      }
    }
    return first;
  }

  /** The first tick after this one on which anyone is due. */
  after(tick: number): number {
    const ahead = (this.busy >>> tick) | (this.busy << -tick);
    return ahead === 0 ? NEVER : tick + lowestBit(ahead);
  }
}
