import type { Variant } from '../game/variant.js';
import { Interrupted, type Job } from '../run/schedule.js';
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
import { type Effort, type EffortOptions, effortOf, precisionOf, sample } from './effort.js';
import { type Goal, goalsOf, judge, type Verdict } from './goals.js';
import { DEFAULT_FIGHTS } from './options.js';
import { type Heading, headingOf, type Plan } from './plan.js';

export interface Results extends Heading {
  rows: Row[];
  differences: Difference[];
  goals: Verdict[];
  durations: DurationRow[];
  wounds: WoundsRow[];
  standing: StandingRow[];
  examples: Examples[];
}

function resultsOf({ variants }: Scenario, goals: Goal[], effort: Effort, tally: Tally): Results {
  const { rows, differences } = rowsOf(variants, tally);
  return {
    ...headingOf(effort, [tally]),
    ...precisionOf(effort, [...rows, ...differences]),
    rows,
    differences,
    goals: judge(goals, rows),
    durations: durationsOf(variants, tally),
    wounds: woundsOf(variants, tally),
    standing: standingOf(variants, tally),
    examples: examplesOf(variants, tally),
  };
}

/** Plays what `run` plays: if a precision is asked for, it is of every row and difference. */
export function sampleAll(variants: Variant[], effort: Effort): Job<Tally> {
  return sample(variants, effort, (tally) => Object.values(rowsOf(variants, tally)).flat());
}

export function planRun(scenario: Scenario, options: EffortOptions = {}): Plan<Results> {
  const { variants } = scenario;
  const effort = effortOf(options, DEFAULT_FIGHTS.run);
  const goals = goalsOf(scenario);
  return {
    effort,
    lineups: [variants],
    async play(schedule) {
      try {
        const [tally] = await schedule([sampleAll(variants, effort)]);
        return resultsOf(scenario, goals, effort, tally);
      } catch (error) {
        if (!(error instanceof Interrupted) || error.tallies[0].fights === 0) throw error;
        return { ...resultsOf(scenario, goals, effort, error.tallies[0]), partial: true };
      }
    },
  };
}
