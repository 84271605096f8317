import { plus } from './plus.js';

/** Totals, by small whole numbers. It grows to fit, so a long time limit costs nothing until it is reached. */
export class Histogram {
  private totals: Float64Array;

  /** @param room Values below this need no growing, which V8 then leaves out of a fight's code. */
  constructor(room: number) {
    this.totals = new Float64Array(room);
  }

  /** Returns the value's total before this. */
  count(value: number, amount = 1): number {
    if (value >= this.totals.length) this.grow(value);
    const before = this.totals[value];
    this.totals[value] = plus(before, amount);
    return before;
  }

  /** Hands over the totals, and starts afresh. */
  drain(): number[] {
    const { totals } = this;
    let length = totals.length;
    while (length > 0 && totals[length - 1] === 0) length--;
    const drained = [...totals.subarray(0, length)];
    totals.fill(0, 0, length);
    return drained;
  }

  private grow(value: number): void {
    const totals = new Float64Array(2 * value);
    totals.set(this.totals);
    this.totals = totals;
  }
}
