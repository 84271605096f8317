import type { Move } from './move.js';

const COMBO_WILLPOWER = 1;
export const FORBIDDEN = 1 << 20;

/** Which Charms she may still use before her next refresh. */
export class Combos {
  private action = 0;
  /** Different Charms that count against the limit. */
  private used = 0;
  /** One bit for each Combo that holds them all. */
  private open = ~0;

  /** It also starts each fight, since a new action number forgets every use. */
  refresh(): void {
    this.action = (this.action + 1) & 0xfffffff;
    this.used = 0;
    this.open = ~0;
  }

  /** The Willpower that using it now would add to its cost, or `FORBIDDEN`. */
  priceOf(move: Move): number {
    if (move.limit === 'none') return 0;
    if (move.usedIn === this.action) return move.limit === 'once' ? FORBIDDEN : 0;
    if (move.limit === 'once' || this.used === 0) return 0;
    if ((this.open & move.combos) === 0) return FORBIDDEN;
    return this.used === 1 ? COMBO_WILLPOWER : 0;
  }

  /** Whether using one now would bar her from another, given the Willpower that she would have left. */
  wouldBar(move: Move, other: Move, willpower: number): boolean {
    if (
      move.limit !== 'combo' ||
      other.limit !== 'combo' ||
      move.usedIn === this.action ||
      other.usedIn === this.action
    )
      return false;
    return (this.open & move.combos & other.combos) === 0 || (this.used === 0 && willpower < COMBO_WILLPOWER);
  }

  note(move: Move): void {
    if (move.limit === 'combo' && move.usedIn !== this.action) {
      this.used++;
      this.open &= move.combos;
    }
    move.usedIn = this.action;
  }
}
