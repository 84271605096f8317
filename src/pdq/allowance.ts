import { type CharmLimit, Combos, FORBIDDEN } from '../charms/combos.js';
import { Limit, type Move } from '../charms/move.js';
import type { Combatant } from '../game/combatant.js';
import type { PdqRules } from '../game/pdq-rules.js';

const UNLIMITED = 1 << 28;

/** She may use so many Charms in a round, and without a Combo only one in each action or reaction. */
export class Allowance implements CharmLimit {
  private readonly perRound: number;
  private readonly action: Combos;
  private readonly reaction: Combos;
  /** Where a Charm that she uses again in a reaction isn't counted again: in that reaction, or in all of the round's. */
  private readonly repeats: Combos;
  private readonly reactionsCount: boolean;
  private current: Combos;
  private left = 0;

  constructor({ essence, charms: { length: charms } }: Combatant, { perRound, defenses }: PdqRules['charms']) {
    this.perRound = perRound === 'essence' ? essence : perRound === 'any' ? UNLIMITED : perRound;
    this.action = this.current = new Combos(charms);
    this.reaction = new Combos(charms);
    this.repeats = defenses === 'once' ? new Combos(charms) : this.reaction;
    this.reactionsCount = defenses !== 'free';
  }

  newRound(): void {
    this.left = this.perRound;
    if (this.repeats !== this.reaction) this.repeats.refresh();
  }

  /** Her turn begins. */
  refresh(): void {
    this.action.refresh();
    this.current = this.action;
  }

  /** She goes on with her action. */
  act(): void {
    this.current = this.action;
  }

  /** A new reaction begins. */
  react(): void {
    this.reaction.refresh();
    this.current = this.reaction;
  }

  combosFor(move: Move): number {
    return this.left === 0 && this.counts(move) ? FORBIDDEN : this.current.combosFor(move);
  }

  wouldBar(move: Move, other: Move): boolean {
    return this.left === 1 && this.reactionsCount && other.limit !== Limit.none && this.counts(move);
  }

  note(move: Move): void {
    if (this.counts(move)) this.left--;
    this.current.note(move);
    if (this.current === this.reaction && this.repeats !== this.reaction) this.repeats.note(move);
  }

  private counts(move: Move): boolean {
    if (move.limit === Limit.none) return false;
    return this.current === this.action
      ? !this.action.has(move)
      : this.reactionsCount === true && !this.repeats.has(move);
  }
}
