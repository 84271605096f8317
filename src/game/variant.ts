import type { Combatant } from './combatant.js';
import type { Rules } from './rules.js';
import type { Scene } from './scene.js';

/** So many of one combatant, on one side. Results are given for each group. */
export interface Group {
  combatant: Combatant;
  count: number;
}

export interface Side {
  name: string;
  groups: Group[];
  /** Each member's first action is unexpected. */
  ambush: boolean;
}

export interface Limits {
  ticks: number;
  aftermath: number;
}

/** One fight under one set of rules. It is plain JSON, so that it can travel to a worker. */
export interface Variant {
  name: string;
  rules: Rules;
  sides: Side[];
  limits: Limits;
  /** Set where it stands for one scene of a run. */
  scene?: Scene;
}

export function groupsOf(variant: Variant): Group[] {
  return variant.sides.flatMap((side) => side.groups);
}

export function someone(variant: Variant, has: (combatant: Combatant) => boolean): boolean {
  return groupsOf(variant).some(({ combatant }) => has(combatant));
}

export function headCount(groups: Group[]): number {
  return groups.reduce((sum, group) => sum + group.count, 0);
}

/** Duration is counted in ticks under Exalted and in rounds under PDQ. */
export function timeUnit({ rules }: Variant): { name: 'ticks' | 'rounds'; ticks: number } {
  return rules.system === 'pdq' ? { name: 'rounds', ticks: rules.pdq.roundTicks } : { name: 'ticks', ticks: 1 };
}

/** The duration of a stalemate. */
export function longestDuration(variant: Variant): number {
  return Math.ceil(variant.limits.ticks / timeUnit(variant).ticks);
}

/** Those told to aid do, and on a side with a medic so does everyone who isn't told not to. */
export function givesAid({ tactics }: Combatant, side: Side): boolean {
  const isMedic = ({ combatant }: Group): boolean => combatant.traits.medicine > 0 && combatant.tactics.aid !== 'never';
  return tactics.aid === 'helps' ? side.groups.some(isMedic) : tactics.aid !== 'never';
}

export function hasAid(side: Side): boolean {
  return side.groups.some(({ combatant }) => givesAid(combatant, side));
}
