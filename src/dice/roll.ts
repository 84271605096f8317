import { DRAW_BITS, DRAWS } from './luck.js';
import type { Odds } from './odds.js';

const GUIDE_BITS = 9;
const SLICES = 1 << GUIDE_BITS;
const GUIDE_SHIFT = DRAW_BITS - GUIDE_BITS;

/** In a guide: the draws of this slice don't all give one outcome, or it is too high for a byte. */
const SPLIT = -1;

/**
 * Turns one draw into the outcome of a whole roll, by inverse CDF. A higher draw never gives a lower
 * outcome, so variants that share their draws share their luck. It can hold a row of rolls, end to end.
 */
export class Roll {
  /** The outcome for each slice of the draws. Nearly every roll is one look here. */
  private readonly guide: Int8Array;
  /** For each outcome, the first draw that gives a higher one. */
  private readonly bounds: Int32Array;
  /** For each slice, the entry of `bounds` for its first draw. */
  private readonly firsts: Int32Array;
  /** For each roll, the entry for an outcome of 0. */
  private readonly starts: Int32Array;

  constructor(...row: Odds[]) {
    const guide = new Int8Array(row.length * SLICES).fill(SPLIT);
    const firsts = new Int32Array(guide.length);
    const bounds = new Int32Array(row.reduce((count, odds) => count + odds.length, 0));
    const starts = new Int32Array(row.length);
    let entry = 0;
    row.forEach((odds, which) => {
      const start = which * SLICES;
      starts[which] = entry;
      for (let outcome = 0, sum = 0, slice = 0; outcome < odds.length; outcome++, entry++) {
        sum += odds[outcome];
        bounds[entry] = outcome < odds.length - 1 ? Math.min(Math.round(sum * DRAWS), DRAWS) : DRAWS;
        const next = Math.ceil(bounds[entry] / (DRAWS / SLICES));
        if (next === slice) continue;
        firsts.fill(entry, start + slice, start + next);
        if (outcome < 2 ** 7) guide.fill(outcome, start + slice, start + (bounds[entry] >> GUIDE_SHIFT));
        slice = next;
      }
    });
    [this.guide, this.bounds, this.firsts, this.starts] = [guide, bounds, firsts, starts];
  }

  /** The search is written out here, since a call, however rare, makes V8 forget all that it has checked. */
  outcome(draw: number, which = 0): number {
    const slice = (which << GUIDE_BITS) | (draw >> GUIDE_SHIFT);
    const outcome = this.guide[slice];
    if (outcome !== SPLIT) return outcome;
    let entry = this.firsts[slice];
    while (this.bounds[entry] <= draw) entry++;
    return entry - this.starts[which];
  }
}
