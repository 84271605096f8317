import { type Combatant, WOUND_LEVELS } from '../game/combatant.js';
import { type Rules, usesTrack } from '../game/rules.js';
import { timeUnit, type Variant } from '../game/variant.js';
import { Track } from '../health/track.js';
import { isBloodied, Ranks } from '../pdq/ranks.js';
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

export const TRACK_STATES = ['unhurt', ...WOUND_LEVELS, 'dying', 'dead'];
export const RANK_STATES = ['unhurt', 'under half lost', 'half or more lost', 'down'];

export function durationsOf(variants: Variant[], tally: Tally): DurationRow[] {
  return variants.flatMap((variant, index) =>
    tally.durations[index].flatMap((count, duration) =>
      count > 0
        ? { variant: variant.name, duration, unit: timeUnit(variant).name, count, share: count / tally.fights }
        : [],
    ),
  );
}

/** The state that each toll short of the worst stands for. */
function stateBy(combatant: Combatant, rules: Rules): (lost: number) => string {
  if (!usesTrack(rules)) {
    const { capacity } = new Ranks(combatant);
    return (lost) => RANK_STATES[isBloodied(lost, capacity) ? 2 : Math.sign(lost)];
  }
  const track = new Track(combatant, rules);
  return (lost) => (lost === 0 ? 'unhurt' : lost > track.boxes ? 'dying' : WOUND_LEVELS[track.levelAt(lost)]);
}

export function woundsOf(variants: Variant[], tally: Tally): WoundsRow[] {
  return variants.flatMap(({ name: variant, sides, rules }, index) => {
    const [unit, worst] = usesTrack(rules) ? (['levels', 'dead'] as const) : (['ranks', 'down'] as const);
    const groups = sides.flatMap((side) => side.groups.map((group) => ({ ...group, side: side.name })));
    return groups.flatMap(({ combatant, count: members, side }, group) => {
      const stateOf = stateBy(combatant, rules);
      return tally.wounds[index][group].flatMap((count, toll, counts): WoundsRow[] => {
        const lost = toll === counts.length - 1 ? null : toll;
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
