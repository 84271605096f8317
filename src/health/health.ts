import type { Wounds } from '../game/combatant.js';

/** How someone is doing, for an observer. */
export type Condition =
  | {
      on: 'track';
      down: boolean;
      dead: boolean;
      bleeding: 'no' | 'external' | 'internal';
      lethal: number;
      bashing: number;
      boxes: number;
      dying: number;
      level: number;
    }
  | { on: 'ranks'; down: boolean; lost: number; failure: number; of: number };

/** What harm wears down: a health track, or the ranks of Qualities. It outlasts a fight. */
export interface Health {
  readonly down: boolean;
  /** Hurt enough for a win to count as bloodied. */
  readonly bloodied: boolean;
  /** The harm of one hit that would put her down from unhurt. */
  readonly downAt: number;
  /** The harm that would put her down now. */
  readonly left: number;
  /** Levels or ranks lost, or one more than she can lose for the worst end: death on a track, and down on ranks. */
  readonly toll: number;
  /** On ranks, these are her Damage Ranks and her Failure Ranks. */
  readonly lethal: number;
  readonly bashing: number;
  readonly condition: Condition;
  /** Starts afresh, with these wounds. */
  restore(wounds: Wounds): void;
  /** Lethal and bashing harm that no blow dealt, such as a Charm's price. */
  pay(lethal: number, tick: number): void;
  strain(bashing: number, tick: number): void;
  /** Takes back so much harm, the worst first, or so much of each kind. */
  heal(harm: number, tick: number): void;
  cure(lethal: number, bashing: number, tick: number): void;
}
