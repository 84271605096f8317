import { type Combatant, WOUND_LEVELS } from '../game/combatant.js';
import { type Rules, usesTrack } from '../game/rules.js';
import { type Group, longestDuration, partsOf, type Side, timeUnit, type Variant } from '../game/variant.js';
import { Track } from '../health/track.js';
import { isBloodied, Ranks } from '../pdq/ranks.js';
import { percentileInterval } from './intervals.js';
import { partOf } from './metrics.js';
import type { Tally } from './tally.js';

export interface DurationRow {
  variant: string;
  duration: number;
  unit: string;
  count: number;
  share: number;
}

/** How a combatant stood when the fight ended. */
export interface WoundsRow {
  variant: string;
  side: string;
  subject: string;
  /** Null for the dead, and for those who are down on ranks. */
  lost: number | null;
  unit: 'levels' | 'ranks';
  state: string;
  count: number;
  share: number;
}

/** The chance that she hasn't gone down when this tick or round is over. There is a row wherever it changes. */
export interface StandingRow {
  variant: string;
  /** A run has these for each of its fights, of the runs that reach it. */
  scene?: string;
  side: string;
  subject: string;
  /** From 1. At 0 nothing has happened yet. */
  time: number;
  unit: string;
  share: number;
}

/** The numbers of three fights of a run, to replay. */
export interface Examples {
  variant: string;
  shortest: number;
  median: number;
  longest: number;
}

export const TRACK_STATES = ['unhurt', ...WOUND_LEVELS, 'dying', 'dead'];
export const RANK_STATES = ['unhurt', 'under half lost', 'half or more lost', 'down'];

export function durationsOf(variants: Variant[], tally: Tally): DurationRow[] {
  return variants.flatMap((variant, index) =>
    tally.spreads[index].durations.flatMap((count, duration) =>
      count > 0
        ? { variant: variant.name, duration, unit: timeUnit(variant).name, count, share: count / tally.fights }
        : [],
    ),
  );
}

/** The state that each toll short of the worst stands for. */
function statesOf(combatant: Combatant, rules: Rules): { stateOf(lost: number): string; worstToll: number } {
  if (!usesTrack(rules)) {
    const { capacity } = new Ranks(combatant, rules);
    return {
      stateOf: (lost) => RANK_STATES[isBloodied(lost, capacity) ? 2 : Math.sign(lost)],
      worstToll: capacity + 1,
    };
  }
  const track = new Track(combatant, rules);
  return {
    stateOf: (lost) => (lost === 0 ? 'unhurt' : lost > track.boxes ? 'dying' : WOUND_LEVELS[track.levelAt(lost)]),
    worstToll: track.deadAt + 1,
  };
}

function groupsBySide(sides: Side[]): (Group & { side: string })[] {
  return sides.flatMap((side) => side.groups.map((group) => ({ ...group, side: side.name })));
}

export function examplesOf(variants: Variant[], { spreads }: Tally): Examples[] {
  return variants.map((variant, index) => {
    const { durations, examples } = spreads[index];
    const seen = examples.filter(Boolean);
    // A run that reaches no fight has no duration.
    const median = examples[percentileInterval(durations, 50, longestDuration(variant)).value] || seen[0];
    return { variant: variant.name, shortest: seen[0], median, longest: seen[seen.length - 1] };
  });
}

export function standingOf(variants: Variant[], { spreads }: Tally): StandingRow[] {
  return partsOf(variants).flatMap((variant, index) => {
    const fights = spreads[index].durations.reduce((sum, count) => sum + count, 0);
    if (fights === 0 || !['plain', 'fight'].includes(partOf(variant))) return [];
    return groupsBySide(variant.sides).flatMap(({ combatant, count, side }, group) => {
      const [atOnce = 0, ...later] = spreads[index].falls[group];
      const about = {
        variant: variant.name,
        ...(variant.scene && { scene: variant.scene.name }),
        side,
        subject: combatant.name,
        unit: timeUnit(variant).name,
      };
      let standing = count * fights;
      return [atOnce, ...later].flatMap((fallen, time) => {
        standing -= fallen;
        return time === 0 || fallen > 0 ? { ...about, time, share: standing / (count * fights) } : [];
      });
    });
  });
}

export function woundsOf(variants: Variant[], tally: Tally): WoundsRow[] {
  return variants.flatMap(({ name: variant, sides, rules }, index) => {
    const [unit, worst] = usesTrack(rules) ? (['levels', 'dead'] as const) : (['ranks', 'down'] as const);
    return groupsBySide(sides).flatMap(({ combatant, count: members, side }, group) => {
      const { stateOf, worstToll } = statesOf(combatant, rules);
      return tally.spreads[index].wounds[group].flatMap((count, toll): WoundsRow[] => {
        const lost = toll === worstToll ? null : toll;
        const state = lost === null ? worst : stateOf(lost);
        return count > 0
          ? [
              {
                variant,
                side,
                subject: combatant.name,
                lost,
                unit,
                state,
                count,
                share: count / (members * tally.fights),
              },
            ]
          : [];
      });
    });
  });
}
