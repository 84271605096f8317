import { Limit, type Move } from './move.js';

export const FORBIDDEN = -1;

/** Which Charms she may still use. */
export interface CharmLimit {
  /** Her action is due. */
  refresh(): void;
  /** 1 if using it now would open a Combo, 0 if it needs none, or else `FORBIDDEN`. */
  combosFor(move: Move): number;
  /** Whether using one now would bar her from another, given the Willpower that she would have left. */
  wouldBar(move: Move, other: Move, willpower: number): boolean;
  note(move: Move): void;
}

/** One Charm between refreshes, or several of one Combo. */
export class Combos implements CharmLimit {
  private action = 0;
  /** Different Charms that count against the limit. */
  private used = 0;
  /** One bit for each Combo that holds them all. */
  private open = ~0;
  /** For each Charm, the action in which she last used it. */
  private readonly usedIn: number[];

  constructor(charms: number) {
    this.usedIn = Array.from({ length: charms }, () => -1);
  }

  /** It also starts each fight, since a new action number forgets every use. */
  refresh(): void {
    this.action = (this.action + 1) & 0xfffffff;
    this.used = 0;
    this.open = ~0;
  }

  has(move: Move): boolean {
    return this.usedIn[move.index] === this.action;
  }

  combosFor(move: Move): number {
    if (move.limit === Limit.none) return 0;
    if (this.has(move)) return move.limit === Limit.once ? FORBIDDEN : 0;
    if (move.limit === Limit.once || this.used === 0) return 0;
    if ((this.open & move.combos) === 0) return FORBIDDEN;
    return +(this.used === 1);
  }

  wouldBar(move: Move, other: Move, willpower: number): boolean {
    if (move.limit !== Limit.combo || other.limit !== Limit.combo || this.has(move) || this.has(other)) return false;
    return (this.open & move.combos & other.combos) === 0 || (this.used === 0 && willpower === 0);
  }

  note(move: Move): void {
    if (move.limit === Limit.combo && !this.has(move)) {
      this.used++;
      this.open &= move.combos;
    }
    this.usedIn[move.index] = this.action;
  }
}
