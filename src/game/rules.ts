/** Every rule setting. A preset or a house rule is nothing more than values for these. */
import type { WoundLevel } from './combatant.js';
import type { PdqRules } from './pdq-rules.js';
import type { Activity } from './scene.js';

export const NAMED_INTERVALS = ['stamina-minutes', 'turn', 'action', 'never'] as const;
export type Interval = number | (typeof NAMED_INTERVALS)[number];

/** The keys of `bleeding.intervals`, by wound level. */
export const INTERVAL_KEYS = ['minus0', 'minus1', 'minus2', 'minus3', 'minus4', 'incap'] as const;

export interface TrackRules {
  levels: WoundLevel[];
  dying: number | 'stamina';
}

/** One roll of first aid. */
export interface AidStep {
  ticks: number;
  /** A number, or what the patient's wounds make it. */
  difficulty: number | 'wound';
  mostDifficulty: number | 'none';
}

export interface Rules {
  system: 'exalted' | 'pdq';
  dice: { targetNumber: number; attackTargetNumber: number | 'same'; damageTargetNumber: number };
  combat: { maxAttackers: number; combos: 'free' | 'known'; stun: boolean; knockdown: boolean };
  stunts: { regain: 'best' | 'each'; motesPerPoint: number };
  damage: { minimum: number | 'essence'; piercing: 'minus-four' | 'halve'; extras: 'fixed' | 'rolled' };
  health: TrackRules & {
    multiplier: number;
    oxBodyMultiplier: number;
    dyingClock: number | 'never';
    downAt: 'first-incap' | 'last-incap';
    extras: TrackRules;
  };
  bleeding: {
    enabled: boolean;
    from: WoundLevel;
    intervals: Record<(typeof INTERVAL_KEYS)[number], Interval>;
    internal: boolean;
    clot: {
      who: 'exalts' | 'all';
      difficulty: number;
      targetNumber: number | 'same';
      every: 'tick' | 'interval';
      woundPenalty: boolean;
      whileDown: boolean;
    };
  };
  aid: {
    method: 'core' | 'rocket-tag';
    diagnose: AidStep;
    plan: AidStep;
    operate: AidStep & { cut: number };
    staunch: AidStep & { mostHands: number };
    bind: AidStep;
    stabilize: { difficulty: number };
  };
  /** The hours of rest that heal one level. */
  healing: Record<'exalts' | 'mortals', Record<'bashing' | (typeof INTERVAL_KEYS)[number], number>>;
  /** What a rest gives back under Exalted. Willpower is for each night. */
  rest: { motesPerHour: Record<Activity, number>; willpower: number | 'conviction' };
  pdq: PdqRules;
}

/** Whether harm marks a health track. If not, it costs ranks, and nobody bleeds or dies. */
export function usesTrack(rules: Rules): boolean {
  return rules.system === 'exalted' || rules.pdq.harm === 'track';
}

/** A roll's own target number, where it has one. */
export function targetNumberOf(own: number | 'same', { dice }: Rules): number {
  return own === 'same' ? dice.targetNumber : own;
}
