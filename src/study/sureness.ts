/** Intervals for many claims at once, so wide that the chance of any wrong claim among them is under 5%. */
import { type Estimate, percentileInterval, rateInterval } from '../stats/intervals.js';

const RISK = 0.05;
const Z = 1.96;

/**
 * Each claim gets an equal part of the risk. Its interval is then the usual one, but as if from a part of the fights,
 * so every method keeps its care for rare events.
 */
export class Sureness {
  /** How many times wider than usual a plain interval is. */
  private readonly stretch: number;

  /** @param claims Of the form "this figure is below that", counting every look that is taken. */
  constructor(claims: number) {
    // Chernoff's bound asks a little more than the normal tail does, which makes up for skew that far out.
    this.stretch = Math.sqrt(2 * Math.log(claims / RISK)) / Z;
  }

  rate(value: number, trials: number): Estimate {
    return rateInterval(value, trials / this.stretch ** 2);
  }

  /** Widens a rate's 95% interval. Each arm says how many independent trials lie behind it, by Wilson's formula. */
  widenRate({ value, low, high }: Estimate): Estimate {
    const beyond = (end: number): Estimate => this.rate(value, (Z * Z * end * (1 - end)) / (end - value) ** 2);
    return { value, low: low > 0 ? beyond(low).low : 0, high: high < 1 ? beyond(high).high : 1 };
  }

  widenMean({ value, low, high }: Estimate): Estimate {
    return { value, low: value - this.stretch * (value - low), high: value + this.stretch * (high - value) };
  }

  /** @param counts The fights of each duration. */
  percentile(counts: number[], percent: number, longest: number): Omit<Estimate, 'value'> {
    const fewer = counts.map((count) => count / this.stretch ** 2);
    const { low, high } = percentileInterval(fewer, percent, longest);
    return { low, high };
  }
}
