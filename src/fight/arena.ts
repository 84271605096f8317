import type { Luck } from '../dice/luck.js';
import type { Harm } from '../health/damage.js';
import type { Happening } from './events.js';
import type { Field } from './field.js';
import type { Fighter } from './fighter.js';
import type { Score } from './score.js';

/** Where a fight's draws come from. With a stream for each, what one variant adds doesn't shift another's blows. */
export interface Fortune {
  /** Order, targets, attacks and damage. */
  blows: Luck;
  /** Clotting. */
  blood: Luck;
  /** Charms, stunts, first aid and every other roll. */
  skill: Luck;
}

/** A fight in progress, as the rules that plug into it see it. */
export interface Arena<F extends Fighter = Fighter> {
  readonly fighters: readonly F[];
  readonly field: Field<F>;
  readonly fortune: Fortune;
  readonly score: Score;
  readonly tick: number;
  /** From 1. Under Exalted, each tick is one. */
  readonly round: number;
  readonly watched: boolean;
  tell(fighter: Fighter | null, happening: Happening): void;
  /** Call this after any harm: it takes the fallen off the field, and keeps an eye on those who bleed. */
  checkOn(fighter: F): void;
  /** Makes sure that the clock stops on this tick. */
  wakeAt(tick: number): void;
}

/** Rules that a plain fight does without. A fight has only those that its variant uses, so the rest cost nothing. */
export interface Extension {
  /** Before each fight. */
  reset?(): void;
  /** She is ready for the fight, and nobody has looked at her yet. */
  enter?(fighter: Fighter): void;
  /** Before the first tick, and after the last. */
  open?(): void;
  close?(): void;
  /** Before the upkeep of a tick on which anything falls due. */
  beforeUpkeep?(): void;
  /** After the upkeep of a tick that someone asked to wake at. */
  wake?(): void;
  /** Someone has fallen, or left the fight. */
  drop?(fighter: Fighter): void;
  /** A hit is about to mark her track. */
  beforeHit?(fighter: Fighter, levels: number, harm: Harm): void;
  /** On the first tick of the aftermath, and on each one after that someone asked to wake at. */
  afterwards?(): void;
  /** Writes its own columns, when the aftermath is over. */
  record?(): void;
}

/** For each hook, the extensions that have it. */
export class Hooks {
  readonly reset: Having<'reset'> = [];
  readonly enter: Having<'enter'> = [];
  readonly open: Having<'open'> = [];
  readonly close: Having<'close'> = [];
  readonly beforeUpkeep: Having<'beforeUpkeep'> = [];
  readonly wake: Having<'wake'> = [];
  readonly drop: Having<'drop'> = [];
  readonly beforeHit: Having<'beforeHit'> = [];
  readonly afterwards: Having<'afterwards'> = [];
  readonly record: Having<'record'> = [];

  add(extension: Extension): void {
    for (const [hook, having] of Object.entries(this)) if (hook in extension) having.push(extension);
  }
}

type Having<Hook extends keyof Extension> = Required<Pick<Extension, Hook>>[];
