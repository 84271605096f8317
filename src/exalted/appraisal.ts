/** Sensible play under Exalted: what both parties to an attack can see of its worth. All harm is in `PARTS`. */
import type { Adept } from '../charms/adept.js';
import { Side } from '../charms/forecaster.js';
import type { Move } from '../charms/move.js';
import type { Outlook } from '../charms/outlook.js';
import type { Phase } from '../charms/phase.js';
import { stakeOf } from '../charms/prospects.js';
import type { Prudence } from '../charms/prudence.js';
import type { AttackFacts } from '../charms/situation.js';
import type { Attack } from './attack.js';
import type { ExaltedFighter } from './fighter.js';
import type { ExaltedMatchup } from './forecast.js';
import type { Guard } from './guard.js';
import type { Plans } from './plans.js';
import { healthFor, motesFor } from './price.js';

/** An exchange, as the one who must choose sees it. */
export interface Deliberation extends AttackFacts {
  readonly phase: Phase;
  readonly attacker: ExaltedFighter;
  readonly target: ExaltedFighter;
  readonly striker: Adept;
  readonly defender: Adept;
  readonly attack: Attack;
  readonly guard: Guard;
  readonly matchup: ExaltedMatchup;
  readonly bonus: number;
  readonly perfect: boolean;
  suits(move: Move): boolean;
  matchupAt(targetNumber: number): ExaltedMatchup;
  forecastOf(matchup: ExaltedMatchup, dice: number, dv: number): Outlook;
}

export const BOUNDLESS = 1 << 28;
export const UNDECIDED = -1;

export class Appraisal {
  // These hold until somebody buys something.
  private harm = UNDECIDED;
  private price = UNDECIDED;

  constructor(
    private readonly exchange: Deliberation,
    private readonly prudence: Prudence,
    private readonly plans: Plans,
  ) {}

  /** A roll changes what the attack promises, but not the price of a mote. */
  look(): void {
    this.harm = UNDECIDED;
  }

  reconsider(): void {
    this.harm = this.price = UNDECIDED;
  }

  /** The harm that the attack promises as it stands. */
  get expected(): number {
    if (this.harm === UNDECIDED) this.harm = this.exchange.forecast().parts;
    return this.harm;
  }

  /** Of one of the target's motes. */
  get targetsPrice(): number {
    if (this.price === UNDECIDED) this.price = this.priceFor(this.exchange.target, this.exchange.attacker);
    return this.price;
  }

  priceFor(her: ExaltedFighter, foe: ExaltedFighter): number {
    return this.plans.prices[her.index].against(foe, stakeOf(this.exchange.left));
  }

  /** All that a Charm costs her, as harm to the attack's target. */
  costOf(adept: Adept, move: Move, steps: number, price: number): number {
    const motes = price * motesFor(adept, move, steps);
    return move.health === 0 ? motes : motes + healthFor(adept, move, steps, stakeOf(this.exchange.left));
  }

  /** The same, less what it is worth beyond this attack. */
  netCostOf(move: Move, steps: number, side: Side): number {
    const { attacker, target, left } = this.exchange;
    return side === Side.attacker
      ? this.plans.netCost(attacker, target, move, steps, stakeOf(left), side, this.expected)
      : this.plans.netCost(target, attacker, move, steps, stakeOf(left), side);
  }

  /** What the cheapest perfect defence that is open to the target costs her, or else `BOUNDLESS`. */
  cheapestPerfect(phase: Phase, judged: boolean): number {
    const { exchange, prudence } = this;
    const { defender } = exchange;
    const { perfects } = defender.charms;
    let least = BOUNDLESS;
    for (let i = 0; i < perfects.length; i++)
      if (prudence.isOpen(defender, perfects[i], phase, exchange, judged))
        least = Math.min(least, this.costOf(defender, perfects[i], 1, this.targetsPrice));
    return least;
  }
}
