import { Limit, type Move } from './move.js';

const COMBO_WILLPOWER = 1;
const FORBIDDEN = 1 << 20;

/** Which Charms she may still use before her next refresh. */
export class Combos {
  private action = 0;
  /** Different Charms that count against the limit. */
  private used = 0;
  /** One bit for each Combo that holds them all. */
  private open = ~0;
  /** For each Charm, the action in which she last used it. */
  private readonly usedIn: Int32Array;

  constructor(charms: number) {
    this.usedIn = new Int32Array(charms).fill(-1);
  }

  /** It also starts each fight, since a new action number forgets every use. */
  refresh(): void {
    this.action = (this.action + 1) & 0xfffffff;
    this.used = 0;
    this.open = ~0;
  }

  /** The Willpower that using it now would add to its cost, or `FORBIDDEN`. */
  priceOf(move: Move): number {
    if (move.limit === Limit.none) return 0;
    if (this.usedIn[move.index] === this.action) return move.limit === Limit.once ? FORBIDDEN : 0;
    if (move.limit === Limit.once || this.used === 0) return 0;
    if ((this.open & move.combos) === 0) return FORBIDDEN;
    return this.used === 1 ? COMBO_WILLPOWER : 0;
  }

  /** Whether using one now would bar her from another, given the Willpower that she would have left. */
  wouldBar(move: Move, other: Move, willpower: number): boolean {
    if (
      move.limit !== Limit.combo ||
      other.limit !== Limit.combo ||
      this.usedIn[move.index] === this.action ||
      this.usedIn[other.index] === this.action
    )
      return false;
    return (this.open & move.combos & other.combos) === 0 || (this.used === 0 && willpower < COMBO_WILLPOWER);
  }

  note(move: Move): void {
    if (move.limit === Limit.combo && this.usedIn[move.index] !== this.action) {
      this.used++;
      this.open &= move.combos;
    }
    this.usedIn[move.index] = this.action;
  }
}
