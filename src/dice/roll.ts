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

  constructor(odds: Odds) {
    this.bounds = new Int32Array(odds.length);
    let sum = 0;
    let slice = 0;
    for (let outcome = 0; outcome < odds.length; outcome++) {
      sum += odds[outcome];
      const bound = Math.round(sum * DRAWS);
      this.bounds[outcome] = bound;
      if (outcome < 2 ** 15) while (slice < bound >> GUIDE_SHIFT) this.guide[slice++] = outcome;
      slice = Math.ceil(bound / 2 ** GUIDE_SHIFT);
    }
  }

  outcome(draw: number): number {
    const outcome = this.guide[draw >> GUIDE_SHIFT];
    return outcome === SPLIT ? this.search(draw) : outcome;
  }

  /** A binary search, with no branch on the draw. */
  private search(draw: number): number {
    const { bounds } = this;
    let low = 0;
    for (let span = bounds.length | 0; span > 1; ) {
      const half = span >> 1;
      low += half & ((bounds[low + half - 1] - draw - 1) >> 31);
      span -= half;
    }
    return low;
  }
}
