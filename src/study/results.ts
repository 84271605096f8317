import type { Scenario } from '../scenario/scenario.js';
import {
  type DurationRow,
  durationsOf,
  type Examples,
  examplesOf,
  type StandingRow,
  standingOf,
  type WoundsRow,
  woundsOf,
} from '../stats/distributions.js';
import { type Difference, type Row, rowsOf } from '../stats/rows.js';
import type { Tally } from '../stats/tally.js';
import { type Goal, judge, type Verdict } from './goals.js';

/** The build fills this in from package.json. */
declare const UNBOWED_VERSION: string;
export const VERSION: string = UNBOWED_VERSION;

export interface Results {
  version: string;
  seed: number;
  /** For each variant. */
  fights: number;
  rows: Row[];
  differences: Difference[];
  goals: Verdict[];
  durations: DurationRow[];
  wounds: WoundsRow[];
  standing: StandingRow[];
  examples: Examples[];
}

export function resultsOf({ variants }: Scenario, goals: Goal[], seed: number, tally: Tally): Results {
  const { rows, differences } = rowsOf(variants, tally);
  return {
    version: VERSION,
    seed,
    fights: tally.fights,
    rows,
    differences,
    goals: judge(goals, rows),
    durations: durationsOf(variants, tally),
    wounds: woundsOf(variants, tally),
    standing: standingOf(variants, tally),
    examples: examplesOf(variants, tally),
  };
}
