/** What an observer of a fight is told. Fighters are named by their index. */
import type { DamageType } from '../game/damage-type.js';
import type { BodyEvent } from '../health/circulation.js';
import type { Blow } from '../health/damage.js';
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
  /** What Charms add after soak. */
  moreDice: number;
  dice: number;
  /** Fixed for an extra, not rolled. */
  fixed: boolean;
  levels: number;
}

/** A pool against a difficulty. */
export interface Check {
  dice: number;
  successes: number;
  difficulty: number;
}

export interface AttackHeading {
  target: number;
  /** From 1, of `declared`. */
  number: number;
  declared: number;
  counter?: boolean;
}

/** In place of an attack's number in a flurry. */
export const COUNTERATTACK = 0;

export function headingOf(target: Fighter, number: number, declared: number): AttackHeading {
  const counter = number === COUNTERATTACK;
  return { target: target.index, number: Math.max(1, number), declared: counter ? 1 : declared, counter };
}

/** What gives back motes or health, other than a Charm. */
export type Boon = 'stunt' | 'Motivation' | 'rest' | 'recovery';

export type AidTask = 'diagnose' | 'plan' | 'operate' | 'assist' | 'staunch' | 'bind' | 'stabilize';

export type Happening =
  | { kind: 'enter'; condition: Condition }
  | { kind: 'join-battle'; dice: number; successes: number; botch: boolean; firstAction: number }
  | { kind: 'initiative'; mod: number; place: number }
  | { kind: 'wait' | 'aim' | 'rise' | 'yield' | 'flee' }
  | {
      kind: 'charm';
      name: string;
      steps: number;
      motes: number;
      willpower: number;
      health: number;
      strain: number;
      motesLeft: number;
    }
  | { kind: 'stunt'; points: number }
  | { kind: 'regain'; cause: Boon; motes: number; motesLeft: number }
  | { kind: 'cure'; cause: Boon; lethal: number; bashing: number; condition: Condition }
  | { kind: 'attune'; quality: string; motes: number; attuned: boolean }
  | { kind: 'help'; target: number }
  | { kind: 'reroll-dice'; dice: number; first: number; second: number }
  | { kind: 'reroll'; first: number; second: number }
  | (AttackHeading & { kind: 'perfect'; afterHit: boolean })
  | { kind: 'mend'; condition: Condition }
  | ({ kind: 'stun' | 'knockdown' | 'clot-roll' } & Check)
  | ({ kind: 'coordinate'; target: number; group: number; drop: number } & Check)
  | { kind: 'aid-begins'; step: AidTask; target: number; until: number }
  | ({ kind: 'aid'; step: AidTask; target: number; condition: Condition } & Check)
  | { kind: 'cut'; target: number; levels: number; condition: Condition }
  | (AttackHeading & {
      kind: 'attack';
      /** A pool of d10s against a DV, or one total against another. */
      against: 'dv' | 'total';
      attack: Term[];
      result: number;
      /** Successes in the result that weren't rolled. */
      bonus?: Term[];
      defense: Term[];
      margin: number;
    })
  | ({ kind: 'damage' } & DamageStep)
  | { kind: 'force'; force: Term[] }
  | { kind: 'armor-like'; quality: string; mod: number; harm: number; left: number; drop: number }
  | { kind: 'wound'; levels: number; type: DamageType; condition: Condition }
  | { kind: 'ranks-lost'; ranks: number; failure: boolean; lowered: Term[]; condition: Condition }
  | (BodyEvent & { condition: Condition })
  | { kind: 'trial'; what: 'hazard' | 'task' | 'curse'; roll: Term[]; targetNumber: number }
  | { kind: 'outrank'; quality: string }
  | { kind: 'limit'; limit: number; breaks: boolean }
  | { kind: 'motivation'; xp: number }
  | { kind: 'sleep'; points: number }
  | { kind: 'end'; duration: number; outcome: 'win' | 'draw' | 'stalemate'; winner?: number }
  | { kind: 'aftermath'; condition: Condition };

export type FightEvent = Happening & {
  /** In a run of scenes: which, from 0. Each has its own clock. */
  scene?: number;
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
  { protection }: Fighter,
  blow: Blow,
  margin: number,
  levels: number,
): Happening {
  const { traits, weapon, stats } = attacker.combatant;
  const own: Term[] =
    stats.damage === undefined
      ? [
          ['Strength', traits.strength],
          ['weapon', weapon.damage],
        ]
      : [['base', stats.damage]];
  return {
    kind: 'damage',
    type: blow.harm.type,
    raw: [...own, ['from the hit', margin * blow.marginCounts], ['Charms', blow.more]],
    hardness: protection.hardness(blow),
    soak: protection.soak(blow),
    moreDice: blow.moreDice,
    dice: protection.dice(blow, blow.raw(margin)),
    fixed: protection.fixedDamage,
    levels,
  };
}
