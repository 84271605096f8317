/** The one table of metrics. Tallies, rows, goals and reports all follow it. */
import { FightStat, GroupStat, SideStat } from '../fight/score.js';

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
  percentile?: number;
  /** A `fraction` is a rate. `time` and `harm` take the unit of the variant. */
  unit: 'fraction' | 'time' | 'harm' | 'attacks' | 'hits' | 'motes';
  /** Nobody dies or bleeds on ranks. */
  needs?: 'track';
}

type Details = Partial<Pick<Metric, 'per' | 'percentile' | 'unit' | 'needs'>>;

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
  side('anyDeath', 'any death', SideStat.anyDeath, { needs: 'track' }),
  side('allDead', 'all dead', SideStat.allDead, { needs: 'track' }),

  combatant('down', 'down', GroupStat.down),
  combatant('killed', 'dead when the fight ends', GroupStat.killed, { needs: 'track' }),
  combatant('oneHitDown', 'felled by one hit', GroupStat.oneHitDown),
  combatant('death', 'dead', GroupStat.death, { needs: 'track' }),
  combatant('bledOut', 'dead of bleeding', GroupStat.bledOut, { needs: 'track' }),
  combatant('stillBleeding', 'still bleeding', GroupStat.stillBleeding, { needs: 'track' }),
  combatant('bloodiedWin', 'wins bloodied', GroupStat.bloodiedWin),
  combatant('hitRate', 'attacks that hit', GroupStat.hits, { per: GroupStat.attacks }),
  combatant('hitsTaken.mean', 'hits taken', GroupStat.hitsTaken, { unit: 'hits' }),
  combatant('damageDealt.mean', 'damage dealt', GroupStat.damageDealt, { unit: 'harm' }),
  combatant('damageTaken.mean', 'damage taken', GroupStat.damageTaken, { unit: 'harm' }),
  combatant('motesSpent.mean', 'motes spent', GroupStat.motesSpent, { unit: 'motes' }),
];
