/** How many fights to play: so many, or as many as a precision takes. */
import { refuse } from '../game/problem.js';
import type { Variant } from '../game/variant.js';
import type { Job } from '../run/schedule.js';
import type { Row } from '../stats/rows.js';
import { NO_FIGHTS, type Tally } from '../stats/tally.js';
import { FINEST_PRECISION, PRECISION_CAP } from './limits.js';
import { checked, DEFAULT_SEED } from './options.js';

export interface EffortOptions {
  /** For each variant, at each point of a study. With `precision`, it is the cap. */
  fights?: number;
  /** Plays until no rate's interval reaches further than this from its value. 0.001 is 0.1 points. */
  precision?: number;
  seed?: number;
}

export type Effort = EffortOptions & { fights: number; seed: number };

export interface Precision {
  asked: number;
  /** The furthest that any rate's interval reaches. If it is more than was asked, the cap stopped the fights. */
  reached: number;
}

export function effortOf({ fights, precision, seed = DEFAULT_SEED }: EffortOptions, defaultFights: number): Effort {
  if (precision !== undefined && !(precision >= FINEST_PRECISION && precision <= 0.5))
    refuse(`"precision" must be from ${100 * FINEST_PRECISION}% to 50%, not ${+(100 * precision).toPrecision(9)}%.`);
  return {
    fights: checked('fights', fights ?? (precision === undefined ? defaultFights : PRECISION_CAP)),
    precision,
    seed: checked('seed', seed),
  };
}

/** For a precision, what an even chance needs. */
export function likelyFights({ fights, precision }: Effort): number {
  return precision === undefined ? fights : Math.min(fights, roundUp(1 / precision ** 2));
}

/** To two digits. */
function roundUp(fights: number): number {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(fights)) - 1);
  return Math.ceil(Math.round(fights) / unit) * unit;
}

function widestReach(rows: Row[]): number {
  return rows.reduce(
    (widest, { unit, value, low, high }) =>
      unit === 'fraction' ? Math.max(widest, value - low, high - value) : widest,
    0,
  );
}

/** What a study's results say of its precision, if one was asked for. */
export function precisionOf({ precision }: Effort, rows: Row[]): { precision?: Precision } {
  return precision === undefined ? {} : { precision: { asked: precision, reached: widestReach(rows) } };
}

const FIRST_LOOK = 1000;

/** At how many numbers of fights `sample` might stop. Short of the cap, each has two digits and then noughts. */
export function mostLooks({ precision, fights }: Effort): number {
  return precision === undefined ? 1 : 1 + 90 * Math.max(0, Math.ceil(Math.log10(fights / FIRST_LOOK)));
}

/**
 * Plays the fights that an effort asks for.
 * @param reported The rows that must be precise.
 * @param sofar Those played already, which must be fewer than its first look takes.
 */
export function* sample(
  variants: Variant[],
  effort: Effort,
  reported: (tally: Tally) => Row[],
  sofar = NO_FIGHTS,
): Job<Tally> {
  const { seed, precision, fights: most } = effort;
  if (precision === undefined) return yield { variants, seed, tally: sofar, fights: most };
  let tally = sofar;
  for (let fights = FIRST_LOOK; ;) {
    tally = yield { variants, seed, tally, fights: Math.min(fights, most) };
    const excess = widestReach(reported(tally)) / precision;
    if (excess <= 1 || fights >= most) return tally;
    // An interval narrows with the root of the fights, but a rare event's narrows faster, so no step is too long.
    fights = roundUp(fights * Math.min(10, 1.02 * excess ** 2));
  }
}

/** The seed of other fights than a study's first. It is far from those that people type one after another. */
export function otherSeed(seed: number, number: number): number {
  return Number((BigInt(seed) + 1_000_000n * BigInt(number)) % 2n ** 53n);
}
