/** The one table of metrics. Tallies, rows, goals and reports all follow it. */
import { FightStat, GroupStat, SideStat } from '../fight/score.js';
import type { Combatant } from '../game/combatant.js';
import { usesTrack } from '../game/rules.js';
import { hasAid, type Side, type Variant } from '../game/variant.js';

export type Scope = 'fight' | 'side' | 'combatant';

export interface Metric {
  scope: Scope;
  name: string;
  /** What a table calls it. */
  label: string;
  /** Its column among those of its subject. */
  stat: number;
  /** For a ratio, the column that it is a share of. */
  per?: number;
  /** A column that is taken off it. */
  less?: number;
  percentile?: number;
  /** A `fraction` is a rate. `time` and `harm` take the unit of the variant. */
  unit: 'fraction' | 'time' | 'harm' | 'attacks' | 'hits' | 'motes' | 'willpower';
  /** Whether it has a meaning in this case. By default it always has. */
  needs?(subject: Case): boolean;
}

/** Whom a metric would be of. */
export interface Case {
  variant: Variant;
  side?: Side;
  combatant?: Combatant;
}

type Details = Partial<Pick<Metric, 'per' | 'less' | 'percentile' | 'unit' | 'needs'>>;

/** Nobody dies or bleeds on ranks. */
export const onTrack = ({ variant }: Case): boolean => usesTrack(variant.rules);
const hasCharms = ({ combatant }: Case): boolean => Boolean(combatant?.charms.length);
const spendsMotes = ({ combatant }: Case): boolean => Boolean(combatant?.charms.some(({ cost }) => cost.motes > 0));
const spendsWillpower = (subject: Case): boolean => hasCharms(subject) || subject.combatant?.tactics.willpower !== 0;
const canBeAided = (subject: Case): boolean => onTrack(subject) && subject.side !== undefined && hasAid(subject.side);
const ofAttacks = { per: GroupStat.attacks };

const of =
  (scope: Scope) =>
  (name: string, label: string, stat: number, details?: Details): Metric => ({
    scope,
    name,
    label,
    stat,
    unit: 'fraction',
    ...details,
  });
const [fight, side, combatant] = [of('fight'), of('side'), of('combatant')];

export const METRICS: Metric[] = [
  fight('draw', 'draw', FightStat.draw),
  fight('stalemate', 'stalemate', FightStat.stalemate),
  fight('duration.mean', 'mean duration', FightStat.duration, { unit: 'time' }),
  fight('duration.p10', '1 in 10 over by', FightStat.duration, { unit: 'time', percentile: 10 }),
  fight('duration.p50', 'median duration', FightStat.duration, { unit: 'time', percentile: 50 }),
  fight('duration.p90', '9 in 10 over by', FightStat.duration, { unit: 'time', percentile: 90 }),
  fight('attacks.mean', 'attack rolls', FightStat.attacks, { unit: 'attacks' }),

  side('win', 'win', SideStat.win),
  side('anyDeath', 'any death', SideStat.anyDeath, { needs: onTrack }),
  side('allDead', 'all dead', SideStat.allDead, { needs: onTrack }),

  combatant('down', 'down', GroupStat.down),
  combatant('killed', 'dead when the fight ends', GroupStat.killed, { needs: onTrack }),
  combatant('oneHitDown', 'felled by one hit', GroupStat.oneHitDown),
  combatant('death', 'dead', GroupStat.death, { needs: onTrack }),
  combatant('bledOut', 'dead of bleeding', GroupStat.bledOut, { needs: onTrack }),
  combatant('stillBleeding', 'still bleeding', GroupStat.stillBleeding, { needs: onTrack }),
  combatant('bloodiedWin', 'wins bloodied', GroupStat.bloodiedWin),
  combatant('hitRate', 'attacks that hit', GroupStat.hits, ofAttacks),
  combatant('hitsTaken.mean', 'hits taken', GroupStat.hitsTaken, { unit: 'hits' }),
  combatant('damageDealt.mean', 'damage dealt', GroupStat.damageDealt, { unit: 'harm' }),
  combatant('damageTaken.mean', 'damage taken', GroupStat.damageTaken, { unit: 'harm' }),
  combatant('motesSpent.mean', 'motes spent', GroupStat.motesSpent, { unit: 'motes' }),
  combatant('willpowerSpent.mean', 'Willpower spent', GroupStat.willpowerSpent, {
    unit: 'willpower',
    needs: spendsWillpower,
  }),
  combatant('outOfMotes', 'runs out of motes', GroupStat.outOfMotes, { needs: spendsMotes }),
  combatant('perfectRate', 'attacks met by a perfect', GroupStat.perfects, {
    per: GroupStat.attacksFaced,
    needs: hasCharms,
  }),
  combatant('savedByAid', 'saved by aid', GroupStat.deathUntended, { less: GroupStat.death, needs: canBeAided }),
  combatant('yielded', 'yields', GroupStat.yielded, { needs: ({ combatant }) => combatant?.tactics.yield !== 0 }),
  combatant('fled', 'flees', GroupStat.fled, { needs: ({ combatant }) => combatant?.tactics.flee !== 0 }),
  combatant('ends.miss', 'attacks that miss', GroupStat.endsInMiss, ofAttacks),
  combatant('ends.perfect', 'attacks that a perfect stops', GroupStat.endsInPerfect, ofAttacks),
  combatant('ends.hardness', 'attacks that hardness stops', GroupStat.endsInHardness, { ...ofAttacks, needs: onTrack }),
  combatant('ends.noDamage', 'attacks that hit for nothing', GroupStat.endsInNoDamage, ofAttacks),
  combatant('ends.wound', 'attacks that wound', GroupStat.endsInWound, ofAttacks),
];
