/** What the intervals allow a report to say. */
import { type Estimate, rateInterval } from '../stats/intervals.js';
import { isDetectable, type Row } from '../stats/rows.js';
import { percent, showRow } from './numbers.js';
import { type Finding, figure, type Inline } from './page/page.js';

/** The chance that a whole report has even one finding which is only luck. */
const RISK = 0.05;
const Z_OF_AN_INTERVAL = 1.96;

/** Judges figures that were picked from among many, where some would stand out by luck alone. */
export class Evidence {
  /** The standard errors that a finding needs: Hoeffding's bound, with the risk shared among all the rows. */
  private readonly errors: number;

  constructor(rowsLookedAt: number) {
    this.errors = Math.sqrt(2 * Math.log((2 * Math.max(1, rowsLookedAt)) / RISK));
  }

  widened({ value, low, high }: Estimate): Estimate {
    const stretch = this.errors / Z_OF_AN_INTERVAL;
    return { value, low: value - stretch * (value - low), high: value + stretch * (high - value) };
  }

  /** Whether a difference is surely not 0. */
  isReal(difference: Estimate): boolean {
    return isDetectable(this.widened(difference));
  }

  /** Whether one figure is surely the larger, however the two are linked. */
  exceeds(one: Estimate, other: Estimate): boolean {
    return this.widened(one).low > this.widened(other).high;
  }

  /** Whether one of two outcomes that exclude each other is surely the likelier. It is a sign test. */
  beats(one: number, other: number, fights: number): boolean {
    return (one - other) * fights > this.errors * Math.sqrt((one + other) * fights);
  }
}

/** With fewer, the spread between fights is itself a guess. */
const LEAST_FIGHTS = 30;

export function ifEnough(fights: number, findings: Finding[]): Finding[] {
  const sentence = `Findings need at least ${LEAST_FIGHTS} fights. The figures below are only a glimpse.`;
  return fights >= LEAST_FIGHTS ? findings : [{ topic: 'Too few fights to tell', sentences: [sentence] }];
}

/** A figure in a sentence. It carries its interval, unless that is too narrow to matter. */
export function stated(row: Row): Inline {
  const { value, low, high, unit, metric } = row;
  const reach = Math.max(value - low, high - value);
  if (unit === 'fraction' && value >= 0) {
    if (value < 0.01 && reach > value) return figure(`under ${percent(high)}`);
    if (value > 0.99 && reach > 1 - value) return figure(`over ${percent(low)}`);
    return figure(reach < Math.min(0.01, value / 4, (1 - value) / 4) ? percent(value) : showRow(row));
  }
  if (unit === 'fraction') return figure(showRow(row));
  const places = /\.p\d+$/.test(metric) ? 0 : value < 1 ? 2 : 1;
  const doubt = reach > 0.04 * value ? ` ±${(Math.ceil(reach * 10 ** places) / 10 ** places).toFixed(places)}` : '';
  return figure(value.toFixed(places) + doubt);
}

/** A share that has no row of its own, with its interval. For a group's share, that errs on the wide side. */
export function showShare(share: number, fights: number): string {
  return showRow({ ...rateInterval(Math.min(1, share), fights), unit: 'fraction', metric: '' } as Row);
}
