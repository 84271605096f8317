/** Holding one point of a grid against the goals, on no more fights than it takes. */
import { longestDuration, partsOf, type Variant } from '../game/variant.js';
import type { Job } from '../run/schedule.js';
import { METRICS } from '../stats/metrics.js';
import { type Row, rowsAlone } from '../stats/rows.js';
import { NO_FIGHTS, type Tally } from '../stats/tally.js';
import { otherSeed } from './effort.js';
import { type Goal, isAbout, judge, type Verdict } from './goals.js';
import type { Params, Point } from './grid.js';
import { Sureness } from './sureness.js';

export interface Trial {
  params: Params;
  outcome: 'works' | 'fails' | 'too close to call';
  seed: number;
  /** Their intervals are those that hold for the whole search at once, and so are wider than a run's. */
  verdicts: Verdict[];
}

const FEWEST = 150;
/** A look takes as long as some thousands of duels, so an earlier one wouldn't pay. */
const MOST_LOOKS = 7;

/** The numbers of fights at which a point is looked at. Each is twice the one before. */
function looksUpTo(most: number): number[] {
  const halves = Array.from({ length: MOST_LOOKS }, (_, halvings) => Math.ceil(most / 2 ** halvings));
  return halves.filter((fights, halvings) => halvings === 0 || fights >= FEWEST).reverse();
}

export class Trials {
  readonly freshSeed: number;
  /** So far, counting each variant's. */
  played = 0;
  private readonly looks: number[];
  private readonly sureness: Sureness;

  /** @param figures How many the goals are about, over the whole grid. */
  constructor(
    private readonly goals: Goal[],
    figures: number,
    private readonly seed: number,
    most: number,
  ) {
    this.freshSeed = otherSeed(seed, 1);
    this.looks = looksUpTo(most);
    // On each of two seeds. Only one of "met" and "missed" can be wrong for a figure.
    this.sureness = new Sureness(2 * figures * this.looks.length);
  }

  /** The search only has to make a point look good. It takes fresh fights to make it work. */
  *search(point: Point): Job<Trial> {
    const first = yield* this.play(point, this.seed, this.looks, true);
    return first.outcome === 'works' ? yield* this.play(point, this.freshSeed, this.looks, false) : first;
  }

  /** All the fights that are allowed, on the fresh seed, for figures worth quoting. */
  inFull(point: Point): Job<Trial> {
    return this.play(point, this.freshSeed, this.looks.slice(-1), false);
  }

  private *play({ params, variants }: Point, seed: number, looks: number[], hopeful: boolean): Job<Trial> {
    const trial: Trial = { params, outcome: 'too close to call', seed, verdicts: [] };
    let tally = NO_FIGHTS;
    for (const fights of looks) {
      this.played += variants.length * (fights - tally.fights);
      tally = yield { variants, seed, tally, fights };
      const asked = rowsAlone(variants, tally, ({ variant, scene, subject, metric }) =>
        this.goals.some((goal) =>
          isAbout(goal, { variant: variants[variant].name, scene, subject, metric: metric.name }),
        ),
      );
      const sure = asked.map((row) => this.widened(row, variants, tally));
      trial.verdicts = judge(this.goals, sure);
      if (trial.verdicts.some(({ verdict }) => verdict === 'missed')) return { ...trial, outcome: 'fails' };
      if (this.allMet(hopeful ? asked : sure)) return { ...trial, outcome: 'works' };
    }
    return trial;
  }

  /** A goal with no figure, such as the hit rate of someone who never attacks, isn't met. */
  private allMet(rows: Row[]): boolean {
    return this.goals.every((goal) => {
      const verdicts = judge([goal], rows);
      return verdicts.length > 0 && verdicts.every(({ verdict }) => verdict === 'met');
    });
  }

  private widened(row: Row, variants: Variant[], tally: Tally): Row {
    const metric = METRICS.find(({ name }) => name === row.metric);
    if (metric?.percentile) {
      const parts = partsOf(variants);
      const part = parts.findIndex(({ name, scene }) => name === row.variant && scene?.name === row.scene);
      const { durations } = tally.spreads[part];
      return { ...row, ...this.sureness.percentile(durations, metric.percentile, longestDuration(parts[part])) };
    }
    if (metric?.less !== undefined) return { ...row, ...this.sureness.widenMean(row) };
    if (row.unit === 'fraction') return { ...row, ...this.sureness.widenRate(row) };
    const mean = this.sureness.widenMean(row);
    return { ...row, ...mean, low: Math.max(0, mean.low) };
  }
}
