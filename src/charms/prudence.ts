/** The part of sensible play that is the same in both systems. docs/charms.md states these rules. */
import type { Arena, Extension } from '../fight/arena.js';
import type { Fighter } from '../fight/fighter.js';
import type { Adept } from './adept.js';
import { Limit, type Move, Purpose } from './move.js';
import { Phase } from './phase.js';

/** An action that she gives up for a later gain counts as so many times its damage, since she may not live to collect. */
export const tempoOf = ({ purpose }: Move): number => (purpose === Purpose.mending ? 1 : 2);
/** How much better than her usual attacks a Charm's must be. */
export const BETTER = 1.25;

interface Suiting {
  suits(move: Move): boolean;
}

export class Prudence implements Extension {
  /** For each side, its enemies who stand and aren't extras. */
  private readonly rivals: number[];

  constructor(private readonly arena: Arena) {
    this.rivals = Array.from({ length: arena.fighters[arena.fighters.length - 1].side + 1 }, () => 0);
  }

  reset(): void {
    const { rivals } = this;
    const { fighters } = this.arena;
    let all = 0;
    for (let side = 0; side < rivals.length; side++) rivals[side] = 0;
    for (let i = 0; i < fighters.length; i++) {
      if (fighters[i].extra === true) continue;
      rivals[fighters[i].side]--;
      all++;
    }
    for (let side = 0; side < rivals.length; side++) rivals[side] += all;
  }

  drop({ extra, side }: Fighter): void {
    if (extra === false)
      for (let other = 0; other < this.rivals.length; other++) if (other !== side) this.rivals[other]--;
  }

  /** Motes go on extras only when nobody else is left. */
  deserves(foe: Fighter, chooser: Fighter): boolean {
    return foe.standing && (foe.extra === false || this.rivals[chooser.side] === 0);
  }

  hasOneEnemyLeft(fighter: Fighter): boolean {
    return this.arena.field.standingAgainst(fighter) === 1;
  }

  /** None, if the Charm would bar every perfect defence that she has the motes for, while anyone but an extra stands against her. */
  spare(adept: Adept, move: Move, most: number): number {
    if (move.limit !== Limit.combo || !this.isWary(adept)) return most;
    const { charms, limit, reserves } = adept;
    const { perfects } = charms;
    for (let i = 0; i < perfects.length && perfects[i].motes <= reserves.motes; i++)
      if (!limit.wouldBar(move, perfects[i], reserves.willpower - move.willpower)) return most;
    return 0;
  }

  /** A perfect soak that is no dearer than this defence can wait to see whether the attack hits, unless a condition may bar it. */
  canWait(adept: Adept, move: Move): boolean {
    const struck = adept.charms.on.struck.moves;
    for (let i = 0; i < struck.length; i++) {
      const soak = struck[i];
      if (soak.purpose !== Purpose.perfect || (soak.charm.if ?? 1) !== 1) continue;
      const isNoDearer = soak.motes <= move.motes && soak.willpower <= move.willpower && soak.health <= move.health;
      if (isNoDearer && adept.affordable(soak) > 0) return true;
    }
    return false;
  }

  /**
   * Whether a perfect defence is still open to her, at this phase of an attack.
   * @param judged Only one that is left to her judgement counts. Her foe knows her Charms, but not her tactics.
   */
  hasPerfect(adept: Adept, phase: Phase, attack: Suiting | null, judged: boolean): boolean {
    if (!adept.hasMotesForPerfect) return false;
    const { perfects } = adept.charms;
    for (let i = 0; i < perfects.length; i++) if (this.isOpen(adept, perfects[i], phase, attack, judged)) return true;
    return false;
  }

  /** The same, of one of her perfect defences. */
  isOpen(adept: Adept, move: Move, phase: Phase, attack: Suiting | null, judged: boolean): boolean {
    if ((judged && move.condition !== null) || adept.affordable(move) === 0 || attack?.suits(move) === false)
      return false;
    return phase === Phase.defense || adept.charms.on.struck.moves.includes(move);
  }

  private isWary(adept: Adept): boolean {
    return adept.hasMotesForPerfect && this.rivals[adept.fighter.side] > 0;
  }
}
