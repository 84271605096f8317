/** From a tally to rows: the one shape that JSON, CSV, charts and the library share. */
import { longestDuration, partsOf, type Variant } from '../game/variant.js';
import { type Estimate, meanInterval, percentileInterval, rateInterval } from './intervals.js';
import { Ledger } from './ledger.js';
import { isYesOrNo, type Measure, measuresOf, type Subject } from './measures.js';
import type { Tally } from './tally.js';

export interface Row extends Subject, Estimate {
  variant: string;
  metric: string;
  fights: number;
  unit: string;
}

/** A variant's figure less the baseline's, over the same fights. */
export interface Difference extends Row {
  against: string;
}

export function isDetectable({ low, high }: Estimate): boolean {
  return low > 0 || high < 0;
}

/** A figure, and how much it moves with each column: all that the delta method needs. */
interface Figure {
  value: number;
  slopes: { column: number; slope: number }[];
}

class Estimator {
  private readonly fights: number;

  constructor(
    private readonly parts: Variant[],
    private readonly ledger: Ledger,
    private readonly tally: Tally,
  ) {
    this.fights = tally.fights;
  }

  /** A ratio has no meaning when there was nothing to take a share of. */
  hasMeaning(measure: Measure): boolean {
    return this.fightsOf(measure) > 0 && (measure.per === undefined || this.sum(measure.per) > 0);
  }

  fightsOf({ among }: Measure): number {
    return among === undefined ? this.fights : this.sum(among);
  }

  estimate(measure: Measure): Estimate {
    const { fights } = this;
    const { percentile } = measure.metric;
    if (percentile)
      return percentileInterval(
        this.tally.spreads[measure.part].durations,
        percentile,
        longestDuration(this.parts[measure.part]),
      );

    const figure = this.figure(measure);
    const { value } = figure;
    if (isYesOrNo(measure)) return rateInterval(value, this.fightsOf(measure));
    const variance = this.variance(figure);
    if (measure.less !== undefined)
      return within(this.mean(value, variance, this.fightsOf(measure), this.eventSize(measure)), -1, 1);
    if (measure.unit !== 'fraction')
      return within(this.mean(value, variance, this.fightsOf(measure), this.eventSize(measure)), 0, Infinity);

    // Fates within a fight are linked, so the spread between fights says how many independent trials they are worth.
    const least = Math.min(this.fightsOf(measure), measure.per === undefined ? fights : this.sum(measure.per));
    const { low, high } = rateInterval(
      value,
      variance > 1e-14 * value ? (fights * value * (1 - value)) / variance : least,
    );
    // A fight of a kind that wasn't seen could take the whole group at once.
    const unseen = rateInterval(0, least).high;
    return { value, low: Math.min(low, 1 - unseen), high: Math.max(high, unseen) };
  }

  difference(measure: Measure, baseline: Measure): Estimate {
    if (measure.metric.percentile) {
      const [own, base] = [this.estimate(measure), this.estimate(baseline)];
      return { value: own.value - base.value, low: own.low - base.high, high: own.high - base.low };
    }
    const [own, base] = [this.figure(measure), this.figure(baseline)];
    const value = own.value - base.value;
    const slopes = [...own.slopes, ...base.slopes.map(({ column, slope }) => ({ column, slope: -slope }))];
    const variance = this.variance({ value, slopes });
    // Where few fights differ, variance over mean is by how much. Where none do, or they cancel, it has no bound,
    // so it stops at a heavy hit or at the spread between fights.
    const { slope } = own.slopes[0];
    const most = Math.max(slope * measure.unseenSize, Math.sqrt((this.variance(own) + this.variance(base)) / 2));
    const seen = value === 0 ? most : Math.min(most, variance / Math.abs(value));
    const step = Math.max(seen, this.eventSize(measure), this.eventSize(baseline));
    const estimate = this.mean(value, variance, Math.min(this.fightsOf(measure), this.fightsOf(baseline)), step);
    return measure.unit === 'fraction' ? within(estimate, -1, 1) : estimate;
  }

  /** Variances and steps are for one of all the fights, but a scene's figure rests only on those that reach it. */
  private mean(value: number, variance: number, reached: number, step: number): Estimate {
    const { fights } = this;
    const share = reached / fights;
    const freedom = reached > 1 ? (share * (fights - 1)) / (reached - 1) : 1;
    return meanInterval(value, variance * share * freedom, reached, step * share);
  }

  /** What one more event would add to a fight's figure. Where events are rare, variance over mean is their size. */
  private eventSize(measure: Measure): number {
    const figure = this.figure(measure);
    const { slope } = figure.slopes[0];
    return figure.value === 0 || measure.less !== undefined
      ? slope * measure.unseenSize
      : Math.max(slope, this.variance(figure) / Math.abs(figure.value));
  }

  private sum(column: number): number {
    return Number(this.tally.totals[this.ledger.sumAt(column)]);
  }

  private figure(measure: Measure): Figure {
    const { column, per, less, among, members } = measure;
    const outOf = per === undefined ? this.fightsOf(measure) * members : this.sum(per);
    const value = (this.sum(column) - (less === undefined ? 0 : this.sum(less))) / outOf;
    const slope = this.fights / outOf;
    const slopes = [{ column, slope }];
    if (per !== undefined) slopes.push({ column: per, slope: -value * slope });
    else if (among !== undefined) slopes.push({ column: among, slope: -value * slope * members });
    if (less !== undefined) slopes.push({ column: less, slope: -slope });
    return { value, slopes };
  }

  /** The variance of one fight's share in a figure. */
  private variance({ slopes }: Figure): number {
    const { ledger, fights } = this;
    const { totals } = this.tally;
    let variance = 0;
    for (const { column: a, slope: slopeA } of slopes) {
      for (const { column: b, slope: slopeB } of slopes) {
        const scaled =
          BigInt(fights) * totals[ledger.productAt(a, b)] - totals[ledger.sumAt(a)] * totals[ledger.sumAt(b)];
        variance += slopeA * slopeB * Number(scaled);
      }
    }
    return fights > 1 ? Math.max(0, variance) / (fights * (fights - 1)) : 0;
  }
}

function within({ value, low, high }: Estimate, least: number, most: number): Estimate {
  return { value, low: Math.max(least, low), high: Math.min(most, high) };
}

const NO_DIFFERENCE: Estimate = { value: 0, low: 0, high: 0 };

function rowOf(variants: Variant[], measure: Measure, { value, low, high }: Estimate, fights: number): Row {
  const { variant, scene, scope, subject, side, metric, unit } = measure;
  // Several times quicker than spreading, and a sweep has rows by the hundred thousand.
  return Object.assign(
    Object.assign({ variant: variants[variant].name }, scene === undefined ? {} : { scene }, { scope, subject }),
    side === undefined ? {} : { side },
    { metric: metric.name, value, low, high, fights, unit },
  );
}

/** Chooses the figures that are worth working out. */
export type Wanted = (measure: Measure) => boolean;

function read(variants: Variant[], tally: Tally, wanted: Wanted) {
  const all = measuresOf(variants);
  const estimator = new Estimator(partsOf(variants), new Ledger(all), tally);
  const measures = all.filter((measure) => wanted(measure) && estimator.hasMeaning(measure));
  const rows = measures.map((one) => rowOf(variants, one, estimator.estimate(one), estimator.fightsOf(one)));
  return { estimator, measures, rows };
}

/** With no differences. */
export function rowsAlone(variants: Variant[], tally: Tally, wanted: Wanted): Row[] {
  return read(variants, tally, wanted).rows;
}

export function rowsOf(
  variants: Variant[],
  tally: Tally,
  wanted: Wanted = () => true,
): { rows: Row[]; differences: Difference[] } {
  const { estimator, measures, rows } = read(variants, tally, wanted);
  // A variant that is the baseline in all but name plays the very same fights, so no doubt is left.
  const contents = variants.map((variant) => JSON.stringify({ ...variant, name: '' }));
  const isTwin = contents.map((content) => content === contents[0]);
  const differences: Difference[] = [];
  for (const measure of measures) {
    const { baseline, variant } = measure;
    if (!baseline || !estimator.hasMeaning(baseline)) continue;
    const estimate = isTwin[variant] ? NO_DIFFERENCE : estimator.difference(measure, baseline);
    const row = rowOf(variants, measure, estimate, estimator.fightsOf(measure));
    differences.push(Object.assign(row, { against: variants[0].name }));
  }
  return { rows, differences };
}
