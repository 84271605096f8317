import type { Adept, Occasion } from '../charms/adept.js';
import { stepsFor } from '../charms/boost.js';
import type { Move } from '../charms/move.js';
import { atLeast, D6, totalOf } from '../dice/odds.js';
import type { Roll } from '../dice/roll.js';
import type { Arena } from '../fight/arena.js';
import type { PdqRules } from '../game/pdq-rules.js';
import type { Basis } from './basis.js';
import { Bid } from './bid.js';
import type { PdqFighter } from './fighter.js';
import { Stunts } from './rewards.js';
import { rollOf } from './rolls.js';

/** She buys upshifts until the dice give what she needs this often. */
const LIKELY = 5 / 6;

/** A roll against a target number, outside a fight. */
export class TrialRoll implements Occasion {
  readonly bid: Bid;
  private readonly dice: Roll;
  private readonly stunts: Stunts;
  private readonly likelyDice: number;
  private rolled = false;

  constructor(
    private readonly arena: Arena<PdqFighter>,
    private readonly targetNumber: number,
    private readonly rules: PdqRules,
  ) {
    const odds = totalOf(rules.dice, D6);
    this.bid = new Bid(arena.fighters[0], arena, rules);
    this.dice = rollOf(odds);
    this.stunts = new Stunts(rules, arena.fortune.skill);
    this.likelyDice = odds.findLastIndex((_, total) => atLeast(odds, total) >= LIKELY);
  }

  /** Above 0 it has failed, and by so much. */
  get shortfall(): number {
    return this.targetNumber - this.bid.total;
  }

  open(fighter: PdqFighter, basis: Basis, draw: number): void {
    this.bid.open(
      fighter,
      basis,
      fighter.ranks.mods.sum(basis.qualities, this.rules.sceneMods),
      this.dice.outcome(draw),
    );
  }

  /** She puts her stunts, Special Moves and Charms into it, as into an action of its own round. */
  strive(): void {
    const { bid } = this;
    const { adept, allowance } = bid.fighter;
    allowance.newRound();
    adept.refresh();
    bid.embellish(this.arena.fortune.skill.draw());
    this.rolled = false;
    adept.use(adept.charms.on.task, this, null, null, adept.fighter);
    this.rolled = true;
    adept.use(adept.charms.rerolls.task, this, null, null, adept.fighter);
    bid.settle();
  }

  /** Call this once its harm, if any, has landed. */
  close(): void {
    this.stunts.reward(this.bid.fighter.adept, this.bid.stunt);
  }

  tell(fighter: PdqFighter, what: 'hazard' | 'task' | 'curse'): void {
    if (this.arena.watched)
      this.arena.tell(fighter, { kind: 'trial', what, roll: this.bid.terms(), targetNumber: this.targetNumber });
  }

  useful(_: Adept, move: Move, steps: number): number {
    return this.bid.stepsThatFit(move, steps);
  }

  sensible(_: Adept, move: Move, steps: number): number {
    const { bid } = this;
    const lacking = this.rolled ? this.shortfall : this.targetNumber - bid.modifier - this.likelyDice;
    const gain = bid.gainFrom(move);
    if (gain <= 0) return 0;
    return this.rolled && !bid.mayAdd(move, steps, lacking) ? 0 : Math.min(steps, stepsFor(Math.max(0, lacking), gain));
  }

  apply(_: Adept, move: Move, steps: number): void {
    this.bid.boost(move.own, steps);
  }
}
