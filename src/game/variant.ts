import type { Combatant } from './combatant.js';
import { type Rules, usesTrack } from './rules.js';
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

export const PLAIN_LIMITS: Limits = { ticks: 600, aftermath: 60 };

/** One fight under one set of rules. It is plain JSON, so that it can travel to a worker. */
export interface Variant {
  name: string;
  rules: Rules;
  sides: Side[];
  limits: Limits;
  /** With none, it is one fight of all the sides. */
  scenes: Scene[];
  /** Set where it stands for one of those scenes. */
  scene?: Scene;
}

export type SceneVariant = Variant & { scene: Scene };

/** Bleeding is settled, one way or the other, long before this many ticks of a rest are over. */
const A_DAY = 86_400;

function limitsIn(scene: Scene, { limits, rules }: Variant): Limits {
  if (scene.kind === 'fight') return limits;
  const aftermath =
    scene.kind === 'rest'
      ? Math.min(A_DAY, Math.round(3600 * scene.hours))
      : scene.kind === 'hazard'
        ? limits.aftermath
        : 0;
  return { ticks: 1, aftermath: usesTrack(rules) ? aftermath : 0 };
}

/** Each scene, as a variant with only those who are in it. */
export function scenesOf(variant: Variant): SceneVariant[] {
  return variant.scenes.map((scene) => ({
    ...variant,
    sides: variant.sides
      .filter(({ name }) => scene.sides.includes(name))
      .map((side) => ({
        ...side,
        ambush: side.ambush || (scene.kind === 'fight' && scene.ambush.includes(side.name)),
      })),
    limits: limitsIn(scene, variant),
    scenes: [],
    scene,
  }));
}

/** All that has rows of its own: the variants, and then their scenes. */
export function partsOf(variants: Variant[]): Variant[] {
  return [...variants, ...variants.flatMap(scenesOf)];
}

export function hasScenes({ scene, scenes }: Variant): boolean {
  return scene !== undefined || scenes.length > 0;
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

/** The duration of a stalemate, or of one in every fight of a run. */
export function longestDuration(variant: Variant): number {
  const fights = variant.scenes.length > 0 ? variant.scenes.filter(({ kind }) => kind === 'fight').length : 1;
  return fights * Math.ceil(variant.limits.ticks / timeUnit(variant).ticks);
}

/** Whether she gives aid of her own accord. One who only `helps` does so if she is a medic. */
function leadsAid({ tactics, traits }: Combatant): boolean {
  return tactics.aid === 'helps' ? traits.medicine > 0 : tactics.aid !== 'never';
}

/** Those told to aid do, and on a side with a medic so does everyone who isn't told not to. */
export function givesAid(one: Combatant, side: Side): boolean {
  const isMedic = ({ combatant }: Group): boolean => combatant.traits.medicine > 0 && leadsAid(combatant);
  return one.tactics.aid === 'helps' ? side.groups.some(isMedic) : leadsAid(one);
}

export function hasAid(side: Side): boolean {
  return side.groups.some(({ combatant }) => leadsAid(combatant));
}
