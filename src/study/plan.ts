import type { Variant } from '../game/variant.js';
import { batchSize } from '../run/batch.js';
import type { Schedule } from '../run/schedule.js';
import { measuresOf } from '../stats/measures.js';
import type { Effort, Precision } from './effort.js';
import { checkSize } from './limits.js';
import { VERSION } from './version.js';

/** A study that has been checked, and has played no fight yet. */
export interface Plan<Results> {
  effort: Effort;
  /** The variants that are played together, for each point, bout or lot of changes. */
  lineups: Variant[][];
  play(schedule: Schedule): Promise<Results>;
}

/** What the results of every study begin with. */
export interface Heading {
  version: string;
  seed: number;
  /** For each variant. Where points or bouts differ in this, it is the most. */
  fights: number;
  precision?: Precision;
  /** It was interrupted. The figures are those that asking for only these `fights` gives. */
  partial?: true;
}

export function headingOf({ seed }: Effort, played: { fights: number }[]): Heading {
  return { version: VERSION, seed, fights: played.reduce((most, { fights }) => Math.max(most, fights), 0) };
}

export function batchesIn(lineups: Variant[][], fights: number): number {
  return Math.ceil(lineups.reduce((batches, variants) => batches + fights / batchSize(variants), 0));
}

/** Refuses a study that would have too many rows, with these variants played so many times. */
export function checkRows(variants: Variant[], times: number, advice: string): void {
  const measures = measuresOf(variants);
  checkSize(times * (measures.length + measures.filter(({ baseline }) => baseline).length), 'rows', 'rows', advice);
}
