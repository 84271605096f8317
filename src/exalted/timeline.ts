import { lowestBit, wordsFor } from '../fight/bits.js';
import { NEVER } from '../health/bleeding.js';

/** How far ahead the timeline reaches. */
export const REACH = 31;

/** Who is due on each of the coming ticks, by place in the acting order: a wheel of 32 sets. */
export class Timeline {
  private readonly words: number;
  private readonly sets: Int32Array;
  /** One bit for each set that has anyone in it. */
  private busy = 0;

  constructor(fighters: number) {
    this.words = wordsFor(fighters);
    this.sets = new Int32Array(32 * this.words);
  }

  clear(): void {
    for (; this.busy !== 0; this.busy &= this.busy - 1) {
      const start = lowestBit(this.busy) * this.words;
      for (let word = 0; word < this.words; word++) this.sets[start + word] = 0;
    }
  }

  /** @param tick At most `REACH` ticks ahead. */
  book(place: number, tick: number): void {
    this.sets[(tick & 31) * this.words + (place >> 5)] |= 1 << place;
    this.busy |= 1 << tick;
  }

  /** Takes everyone due on this tick off the timeline, and writes their places in order. Returns how many. */
  take(tick: number, places: Int32Array): number {
    const start = (tick & 31) * this.words;
    let count = 0;
    for (let word = 0; word < this.words; word++) {
      for (let due = this.sets[start + word]; due !== 0; due &= due - 1) places[count++] = (word << 5) + lowestBit(due);
      this.sets[start + word] = 0;
    }
    this.busy &= ~(1 << tick);
    return count;
  }

  /** The first tick after this one on which anyone is due. */
  after(tick: number): number {
    const ahead = (this.busy >>> tick) | (this.busy << -tick);
    return ahead === 0 ? NEVER : tick + lowestBit(ahead);
  }
}
