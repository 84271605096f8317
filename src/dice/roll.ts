import { DRAW_BITS, DRAWS } from './luck.js';
import type { Odds } from './odds.js';

const GUIDE_BITS = 8;
const GUIDE_SHIFT = DRAW_BITS - GUIDE_BITS;

/**
 * Turns one draw into the outcome of a whole roll, by inverse CDF. A higher draw never gives a lower
 * outcome, so variants that share their draws share their luck.
 */
export class Roll {
  /** For each outcome, the first draw that gives a higher one. */
  private readonly bounds: Int32Array;
  /** For each slice of the draws, the outcome at which the search may start. */
  private readonly guide = new Int32Array(1 << GUIDE_BITS);

  constructor(odds: Odds) {
    let sum = 0;
    this.bounds = Int32Array.from(odds, (chance) => {
      sum += chance;
      return Math.round(sum * DRAWS);
    });
    for (let slice = 0, outcome = 0; slice < this.guide.length; slice++) {
      this.guide[slice] = outcome;
      outcome = this.outcome(slice << GUIDE_SHIFT);
      this.guide[slice] = outcome;
    }
  }

  outcome(draw: number): number {
    let outcome = this.guide[draw >> GUIDE_SHIFT];
    while (draw >= this.bounds[outcome]) outcome++;
    return outcome;
  }
}
