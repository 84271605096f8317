/** The one table of metrics. Tallies, rows, goals and reports all follow it. */
import { FightStat, GroupStat, SideStat } from '../fight/score.js';
import { type Combatant, isExalt } from '../game/combatant.js';
import { usesTrack } from '../game/rules.js';
import type { Scene } from '../game/scene.js';
import { hasAid, type Side, type Variant } from '../game/variant.js';

export type Scope = 'fight' | 'side' | 'combatant';

/** A scenario that is one fight, a whole run of scenes, or a scene of some kind. */
type Part = 'plain' | 'run' | Scene['kind'];

export function partOf({ scene, scenes }: Variant): Part {
  return scene?.kind ?? (scenes.length > 0 ? 'run' : 'plain');
}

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
  unit: 'fraction' | 'time' | 'harm' | 'attacks' | 'hits' | 'motes' | 'willpower' | 'limit' | 'xp';
  /** What it is given for. */
  of: readonly Part[];
  /** Whether it has a meaning in this case. By default it always has. */
  needs?(subject: Case): boolean;
}

/** Whom a metric would be of. */
export interface Case {
  variant: Variant;
  side?: Side;
  combatant?: Combatant;
}

type Details = Partial<Pick<Metric, 'per' | 'less' | 'percentile' | 'unit' | 'needs' | 'of'>>;

/** Nobody dies or bleeds on ranks. */
export const onTrack = ({ variant }: Case): boolean => usesTrack(variant.rules);
const hasCharms = ({ combatant }: Case): boolean => Boolean(combatant?.charms.length);
const spendsMotes = ({ combatant }: Case): boolean => Boolean(combatant?.charms.some(({ cost }) => cost.motes > 0));
const spendsWillpower = (subject: Case): boolean => hasCharms(subject) || subject.combatant?.tactics.willpower !== 0;
const canBeAided = (subject: Case): boolean => onTrack(subject) && subject.side !== undefined && hasAid(subject.side);
const hasPool = (subject: Case): boolean =>
  spendsMotes(subject) || (subject.combatant !== undefined && isExalt(subject.combatant));
const isAbout = (kind: Scene['kind'], { variant, side, combatant }: Case): boolean =>
  (variant.scene ? [variant.scene] : variant.scenes).some(
    (scene) => scene.kind === kind && scene.who[scene.sides.indexOf(side?.name ?? '')]?.includes(combatant?.name ?? ''),
  );
const isCursed = (subject: Case): boolean => isAbout('curse', subject) && isExalt(subject.combatant as Combatant);

const FIGHTS = ['plain', 'fight'] as const;
const SCENES = ['fight', 'rest', 'hazard', 'task', 'curse', 'motivation'] as const;
const HARMFUL = [...FIGHTS, 'hazard', 'run'] as const;
const ofAFight = { of: FIGHTS };
const ofFates = { of: [...HARMFUL, 'rest'], needs: onTrack } as const;
const ofStates = { of: [...SCENES, 'run'] } as const;
const onRanks = (subject: Case): boolean => !onTrack(subject);
const ofAttacks = { per: GroupStat.attacks };

const of =
  (scope: Scope) =>
  (name: string, label: string, stat: number, details: Details = {}): Metric => {
    // Every metric has every key, since V8 reads objects of one shape much the quickest.
    const { per, less, percentile, unit = 'fraction', of = [...FIGHTS, 'run'], needs } = details;
    return { scope, name, label, stat, per, less, percentile, unit, of, needs };
  };
const [fight, side, combatant] = [of('fight'), of('side'), of('combatant')];

export const METRICS: Metric[] = [
  fight('reached', 'reached', FightStat.reached, { of: SCENES }),
  fight('draw', 'draw', FightStat.draw),
  fight('stalemate', 'stalemate', FightStat.stalemate),
  fight('duration.mean', 'mean duration', FightStat.duration, { unit: 'time' }),
  fight('duration.p10', '1 in 10 over by', FightStat.duration, { unit: 'time', percentile: 10 }),
  fight('duration.p50', 'median duration', FightStat.duration, { unit: 'time', percentile: 50 }),
  fight('duration.p90', '9 in 10 over by', FightStat.duration, { unit: 'time', percentile: 90 }),
  fight('attacks.mean', 'attack rolls', FightStat.attacks, { unit: 'attacks' }),

  side('win', 'win', SideStat.win),
  side('anyDeath', 'any death', SideStat.anyDeath, ofFates),
  side('allDead', 'all dead', SideStat.allDead, ofFates),
  side('anySuccess', 'anyone succeeds', SideStat.anySuccess, { of: ['task'] }),

  combatant('down', 'down', GroupStat.down, { of: HARMFUL }),
  combatant('killed', 'dead when the fight ends', GroupStat.killed, { ...ofAFight, needs: onTrack }),
  combatant('oneHitDown', 'felled by one hit', GroupStat.oneHitDown, ofAFight),
  combatant('death', 'dead', GroupStat.death, ofFates),
  combatant('bledOut', 'dead of bleeding', GroupStat.bledOut, ofFates),
  combatant('stillBleeding', 'still bleeding', GroupStat.stillBleeding, ofFates),
  combatant('bloodiedWin', 'wins bloodied', GroupStat.bloodiedWin, ofAFight),
  combatant('hitRate', 'attacks that hit', GroupStat.hits, ofAttacks),
  combatant('hitsTaken.mean', 'hits taken', GroupStat.hitsTaken, { unit: 'hits' }),
  combatant('damageDealt.mean', 'damage dealt', GroupStat.damageDealt, { unit: 'harm' }),
  combatant('damageTaken.mean', 'damage taken', GroupStat.damageTaken, { unit: 'harm', of: HARMFUL }),
  combatant('motesSpent.mean', 'motes spent', GroupStat.motesSpent, {
    unit: 'motes',
    of: [...HARMFUL, 'task', 'rest'],
  }),
  combatant('willpowerSpent.mean', 'Willpower spent', GroupStat.willpowerSpent, {
    unit: 'willpower',
    needs: spendsWillpower,
  }),
  combatant('outOfMotes', 'runs out of motes', GroupStat.outOfMotes, { ...ofAFight, needs: spendsMotes }),
  combatant('perfectRate', 'attacks met by a perfect', GroupStat.perfects, {
    per: GroupStat.attacksFaced,
    needs: hasCharms,
  }),
  combatant('savedByAid', 'saved by aid', GroupStat.deathUntended, {
    ...ofAFight,
    less: GroupStat.death,
    needs: canBeAided,
  }),
  combatant('yielded', 'yields', GroupStat.yielded, {
    ...ofAFight,
    needs: ({ combatant }) => combatant?.tactics.yield !== 0,
  }),
  combatant('fled', 'flees', GroupStat.fled, { ...ofAFight, needs: ({ combatant }) => combatant?.tactics.flee !== 0 }),
  combatant('ends.miss', 'attacks that miss', GroupStat.endsInMiss, ofAttacks),
  combatant('ends.perfect', 'attacks that a perfect stops', GroupStat.endsInPerfect, ofAttacks),
  combatant('ends.hardness', 'attacks that hardness stops', GroupStat.endsInHardness, { ...ofAttacks, needs: onTrack }),
  combatant('ends.noDamage', 'attacks that hit for nothing', GroupStat.endsInNoDamage, ofAttacks),
  combatant('ends.wound', 'attacks that wound', GroupStat.endsInWound, ofAttacks),

  combatant('success', 'succeeds', GroupStat.successes, { per: GroupStat.trials, of: ['hazard', 'task', 'curse'] }),
  combatant('standing', 'standing afterwards', GroupStat.standing, ofStates),
  combatant('lethal.mean', 'lethal levels afterwards', GroupStat.lethal, { ...ofStates, unit: 'harm', needs: onTrack }),
  combatant('bashing.mean', 'bashing levels afterwards', GroupStat.bashing, {
    ...ofStates,
    unit: 'harm',
    needs: onTrack,
  }),
  combatant('damageRanks.mean', 'Damage Ranks afterwards', GroupStat.lethal, {
    ...ofStates,
    unit: 'harm',
    needs: onRanks,
  }),
  combatant('failureRanks.mean', 'Failure Ranks afterwards', GroupStat.bashing, {
    ...ofStates,
    unit: 'harm',
    needs: onRanks,
  }),
  combatant('motesLeft.mean', 'motes afterwards', GroupStat.motesLeft, { ...ofStates, unit: 'motes', needs: hasPool }),
  combatant('limit.mean', 'Limit afterwards', GroupStat.limit, { ...ofStates, unit: 'limit', needs: isCursed }),
  combatant('limitBreak', 'her Limit breaks', GroupStat.limitBreak, { ...ofStates, needs: isCursed }),
  combatant('xp.mean', 'XP gained', GroupStat.xp, {
    ...ofStates,
    unit: 'xp',
    needs: (subject) => isAbout('motivation', subject),
  }),
];
