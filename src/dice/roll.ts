import { DRAW_BITS, DRAWS } from './luck.js';
import type { Odds } from './odds.js';

export const GUIDE_BITS = 9;
export const GUIDE_SIZE = 1 << GUIDE_BITS;
export const GUIDE_SHIFT = DRAW_BITS - GUIDE_BITS;

/** In a guide: the draws of this slice don't all give one outcome. */
export const SPLIT = -1;

/**
 * Turns one draw into the outcome of a whole roll, by inverse CDF. A higher draw never gives a lower
 * outcome, so variants that share their draws share their luck.
 */
export class Roll {
  /** The outcome for each slice of the draws. Nearly every roll is one look here. */
  readonly guide = new Int16Array(GUIDE_SIZE).fill(SPLIT);
  /** For each outcome, the first draw that gives a higher one. */
  private readonly bounds: Int32Array;
  /** The outcome of the first draw of each slice, and then of the last draw of all. */
  private readonly firsts = new Int32Array(GUIDE_SIZE + 1);

  constructor(odds: Odds) {
    const { guide, firsts } = this;
    const bounds = new Int32Array(odds.length);
    this.bounds = bounds;
    for (let outcome = 0, sum = 0; outcome < odds.length; outcome++) {
      sum += odds[outcome];
      bounds[outcome] = Math.round(sum * DRAWS);
    }
    for (let slice = 0, outcome = 0; slice <= GUIDE_SIZE; slice++) {
      const draw = Math.min(slice << GUIDE_SHIFT, DRAWS - 1);
      while (outcome < odds.length - 1 && bounds[outcome] <= draw) outcome++;
      firsts[slice] = outcome;
      if (slice < GUIDE_SIZE && outcome < 2 ** 15 && bounds[outcome] >> GUIDE_SHIFT > slice) guide[slice] = outcome;
    }
  }

  outcome(draw: number): number {
    const outcome = this.guide[draw >> GUIDE_SHIFT];
    return outcome === SPLIT ? this.search(draw) : outcome;
  }

  /** A binary search among the few outcomes of the draw's slice, so a big pool takes no longer than a small one. */
  private search(draw: number): number {
    const { bounds, firsts } = this;
    let low = firsts[draw >> GUIDE_SHIFT];
    for (let span = firsts[(draw >> GUIDE_SHIFT) + 1] - low + 1; span > 1; ) {
      const half = span >> 1;
      low += half & ((bounds[low + half - 1] - draw - 1) >> 31);
      span -= half;
    }
    return low;
  }
}
