/** Counts of small whole numbers. It grows to fit, so a long time limit costs nothing until it is reached. */
export class Histogram {
  private counts = new Float64Array(64);

  /** Returns how often the value had been counted before. */
  count(value: number): number {
    if (value >= this.counts.length) this.grow(value);
    return this.counts[value]++;
  }

  /** Hands over the counts, and starts afresh. */
  drain(): number[] {
    const counts = [...this.counts.subarray(0, this.counts.findLastIndex(Boolean) + 1)];
    this.counts.fill(0);
    return counts;
  }

  private grow(value: number): void {
    const counts = new Float64Array(2 * value);
    counts.set(this.counts);
    this.counts = counts;
  }
}
