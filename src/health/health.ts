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
  | { on: 'ranks'; down: boolean; lost: number; of: number };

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
  readonly condition: Condition;
  /** Starts afresh, with these wounds. */
  restore(wounds: Wounds): void;
}
