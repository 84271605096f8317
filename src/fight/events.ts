/** What an observer of a fight is told. Fighters are named by their index. */
import type { DamageType } from '../game/combatant.js';
import type { BodyEvent } from '../health/body.js';
import type { Condition } from '../health/health.js';
import type { Fighter } from './fighter.js';

/** A term of a sum, under the name that the rules give it. */
export type Term = [name: string, value: number];

/** The damage step of a hit on a track. */
export interface DamageStep {
  type: DamageType;
  raw: Term[];
  hardness: number;
  soak: number;
  dice: number;
  /** Fixed for an extra, not rolled. */
  fixed: boolean;
  levels: number;
}

export type Happening =
  | { kind: 'enter'; condition: Condition }
  | { kind: 'join-battle'; dice: number; successes: number; botch: boolean; firstAction: number }
  | { kind: 'initiative'; mod: number; place: number }
  | { kind: 'wait' }
  | {
      kind: 'attack';
      target: number;
      /** From 1, of `declared`. */
      number: number;
      declared: number;
      /** A pool of d10s against a DV, or one total against another. */
      against: 'dv' | 'total';
      attack: Term[];
      result: number;
      defense: Term[];
      margin: number;
    }
  | ({ kind: 'damage' } & DamageStep)
  | { kind: 'force'; force: Term[] }
  | { kind: 'armor-like'; quality: string; mod: number; harm: number; left: number }
  | { kind: 'wound'; levels: number; type: DamageType; condition: Condition }
  | { kind: 'ranks-lost'; ranks: number; failure: boolean; lowered: Term[]; condition: Condition }
  | (BodyEvent & { condition: Condition })
  | { kind: 'end'; duration: number; outcome: 'win' | 'draw' | 'stalemate'; winner?: number }
  | { kind: 'aftermath'; condition: Condition };

export type FightEvent = Happening & {
  tick: number;
  /** Whom it is about, if anyone. */
  who: number | null;
  /** The upkeep opens a tick, but its events may be told after later ones. */
  inUpkeep: boolean;
};

export const WAITS: Happening = { kind: 'wait' };

export type Observer = (event: FightEvent) => void;

export function damageEvent(
  attacker: Fighter,
  target: Fighter,
  margin: number,
  dice: number,
  levels: number,
): Happening {
  const { blow, combatant } = attacker;
  const { protection } = target;
  return {
    kind: 'damage',
    type: blow.type,
    raw: [
      ['Strength', combatant.traits.strength],
      ['weapon', combatant.weapon.damage],
      ['from the hit', margin],
    ],
    hardness: protection.hardness,
    soak: protection.soak(blow),
    dice,
    fixed: protection.fixedDamage,
    levels,
  };
}
