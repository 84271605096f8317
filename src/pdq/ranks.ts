import { type Combatant, isExtra, type Wounds } from '../game/combatant.js';
import type { Rules } from '../game/rules.js';
import type { Condition, Health } from '../health/health.js';
import { Mods } from './mods.js';

export function isBloodied(lost: number, capacity: number): boolean {
  return lost > 0 && 2 * lost >= capacity;
}

/** Her Qualities as harm has left them. */
export class Ranks implements Health {
  mods: Mods;
  /** The ranks that she can lose before everything is Poor. */
  readonly capacity: number;
  readonly downAt: number;
  /** The Failure Ranks among those that she has lost. */
  bashing = 0;
  down = false;
  private readonly extra: boolean;

  /** @param undamaged Members of a group may share it. */
  constructor(
    combatant: Combatant,
    rules: Rules,
    private readonly undamaged = Mods.undamaged(combatant, rules),
  ) {
    this.mods = undamaged;
    this.extra = isExtra(combatant);
    this.capacity = undamaged.sheet.capacity;
    this.downAt = Math.min(this.capacity + 1, this.extra ? rules.pdq.extraRanks : Infinity) | 0;
  }

  restore(wounds: Wounds): void {
    this.mods = this.undamaged;
    this.bashing = 0;
    this.down = false;
    if (wounds.lethal > 0) this.pay(wounds.lethal);
    if (wounds.bashing > 0) this.strain(wounds.bashing);
  }

  carry(earlier: Ranks): void {
    this.mods = earlier.mods.renewed();
    this.bashing = earlier.bashing;
    this.down = earlier.down;
  }

  /** Her Damage Ranks. */
  get lethal(): number {
    return this.mods.lost - this.bashing;
  }

  get bloodied(): boolean {
    return isBloodied(this.mods.lost, this.capacity);
  }

  /** An extra's armor-like drops don't bring its fall nearer than one rank. */
  get left(): number {
    return this.down === true ? 0 : Math.max(1, this.downAt - this.mods.lost);
  }

  get toll(): number {
    return this.down === true ? this.capacity + 1 : this.mods.lost;
  }

  get condition(): Condition {
    return { on: 'ranks', down: this.down, lost: this.mods.lost, failure: this.bashing, of: this.capacity };
  }

  /**
   * With a rank to take and none left to lose, she is down.
   * @param failure 1 for Failure Ranks, and 0 for Damage Ranks.
   */
  absorb(harm: number, failure: number): void {
    const ranks = Math.min(harm, Math.max(0, this.downAt - 1 - this.mods.lost));
    this.lower(this.mods.harmed(ranks), failure);
    if (ranks < harm) this.down = true;
  }

  pay(ranks: number): void {
    this.absorb(ranks, 0);
  }

  strain(ranks: number): void {
    this.absorb(ranks, 1);
  }

  /** Her best armor-like Quality has met a hit. */
  spendArmorLike(failure: number): void {
    this.lower(this.mods.dropped(), failure);
  }

  private lower(mods: Mods, failure: number): void {
    if (failure === 1) this.bashing += mods.lost - this.mods.lost;
    this.mods = mods;
  }

  /** Damage Ranks first, since Failure Ranks go by themselves. */
  heal(ranks: number): void {
    this.cure(ranks, ranks - Math.min(ranks, this.lethal));
  }

  /** With any rank back she can stand, unless she is an extra. */
  cure(damage: number, failure: number): void {
    const failures = Math.min(failure, this.bashing);
    const ranks = failures + Math.min(damage, this.lethal);
    if (this.extra === false && (ranks > 0 || (this.mods.lost === 0 && damage > 0))) this.down = false;
    this.bashing -= failures;
    this.mods = this.mods.cured(ranks);
  }
}
