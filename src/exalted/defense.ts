/** Sensible play under Exalted: the target's choices. docs/charms.md states these rules. */
import { diceWorth, stepsFor } from '../charms/boost.js';
import { Side } from '../charms/forecaster.js';
import { Touches } from '../charms/influence.js';
import { type Move, Purpose } from '../charms/move.js';
import { Phase } from '../charms/phase.js';
import { stakeOf } from '../charms/prospects.js';
import type { Prudence } from '../charms/prudence.js';
import { type Appraisal, BOUNDLESS, type Deliberation, UNDECIDED } from './appraisal.js';
import type { ExaltedMatchup } from './forecast.js';
import type { Plans } from './plans.js';

/** She buys DV until it is this far above the successes that she expects. */
const SAFE_MARGIN = 2;

export class Defense {
  // She sizes an attack up once in each phase, before she spends anything on it.
  private price = UNDECIDED;
  /** She finds the attack worth a perfect defence. */
  private dire = false;

  constructor(
    private readonly exchange: Deliberation,
    private readonly prudence: Prudence,
    private readonly plans: Plans,
    private readonly appraisal: Appraisal,
  ) {}

  look(): void {
    this.price = UNDECIDED;
  }

  steps(move: Move, free: number, most: number): number {
    const { exchange, prudence, appraisal } = this;
    const { defender, phase } = exchange;
    if (this.price === UNDECIDED) {
      this.price = appraisal.targetsPrice;
      this.dire = this.isDire();
    }
    if (move.purpose === Purpose.perfect) return +(this.dire === true && this.isBestPerfect(move));
    if (move.purpose === Purpose.alert) return +(appraisal.expected > this.costOf(move, most));
    if (prudence.spare(defender, move, most) === 0) return 0;
    const willBePerfect = this.dire === true && prudence.hasPerfect(defender, phase, exchange, true);
    if (move.purpose === Purpose.counterattack) return +this.isWorthCountering(move, willBePerfect);
    if (move.foreseeable === false) return this.paysLater(move, most, willBePerfect) ? most : free;
    if (willBePerfect) return free;
    if (move.effect.targetNumber > 0) return this.isWorthTargetNumber(move, most) ? most : free;
    return this.stepsThatPay(move, free, most);
  }

  private stepsThatPay(move: Move, free: number, most: number): number {
    const steps = this.wanted(move, most);
    if (steps <= free) return free;
    const cost = this.costOf(move, steps);
    const before = free === 0 ? this.appraisal.expected : this.takenWith(move, free);
    // Before the roll it must save half as much again, or she would spend on every attack what the worst ones need.
    const enough = before - (this.exchange.phase === Phase.defense ? cost + (cost >> 1) : cost);
    return enough > 0 && this.takenWith(move, steps) < enough ? steps : free;
  }

  private paysLater(move: Move, steps: number, willBePerfect: boolean): boolean {
    const { exchange, appraisal } = this;
    // Caught unawares, she has no DV but by an alert, which is what gives her a perfect defence too.
    const alerts = exchange.unexpected === true && move.effect.alert === true;
    const taken = alerts ? 0 : willBePerfect ? appraisal.expected : this.takenWith(move, steps);
    return appraisal.expected - taken > appraisal.netCostOf(move, steps, Side.target);
  }

  /** It works on the dice that come with it, and on those that she means to buy next. */
  private isWorthTargetNumber(move: Move, steps: number): boolean {
    const { exchange, appraisal } = this;
    const { target, guard, matchup, dice, bonus } = exchange;
    const next = this.diceAfter(move, steps);
    const gain = ((move.effect.dice * steps + next) * (target.pools.targetNumber - move.effect.targetNumber)) / 10;
    const dv = guard.promise(target, move.own, steps) + Math.round(next / 2 + gain);
    const without = exchange.forecastOf(matchup, dice, exchange.dv + (next >> 1) - bonus).parts;
    const saving = without - exchange.forecastOf(this.matchupWith(move, steps), dice, dv - bonus).parts;
    return saving > appraisal.netCostOf(move, steps, Side.target);
  }

  /** The dice that she would add to her DV, with the motes that this Charm leaves her. */
  private diceAfter(move: Move, steps: number): number {
    const { defender, guard } = this.exchange;
    const next = defender.charms.on.defense.moves.find(({ index, effect }) => index > move.index && effect.dice > 0);
    if (next === undefined) return 0;
    const motes = defender.reserves.motes - defender.priceOf(move, steps) + defender.discountOn(next);
    const most = guard.boost.stepsThatFit(next.own, next.stepsFrom(motes));
    return (
      next.effect.dice * (next.condition === null ? this.stepsThatPay(next, defender.free(next, most), most) : most)
    );
  }

  private costOf(move: Move, steps: number): number {
    return this.appraisal.costOf(this.exchange.defender, move, steps, this.price);
  }

  private isBestPerfect(move: Move): boolean {
    const { appraisal } = this;
    const { defender, phase } = this.exchange;
    if (defender.charms.perfects.length === 1) return true;
    if (phase === Phase.defense && this.prudence.canWait(defender, move)) return false;
    return appraisal.costOf(defender, move, 1, appraisal.targetsPrice) <= appraisal.cheapestPerfect(phase, true);
  }

  /** Whether the attack costs her more than a perfect defence, both unopposed and met with dice, counting their price. */
  private isDire(): boolean {
    const { exchange, appraisal } = this;
    const { defender, guard } = exchange;
    if (!defender.hasMotesForPerfect) return false;
    const harm = appraisal.cheapestPerfect(exchange.phase, true);
    if (harm === BOUNDLESS || appraisal.expected <= harm) return false;
    if (exchange.phase !== Phase.defense || guard.helpless === true) return true;
    const { moves } = defender.charms.on.defense;
    for (let i = 0; i < moves.length; i++) {
      const move = moves[i];
      if (move.purpose !== Purpose.dice || move.condition !== null) continue;
      const most = this.prudence.spare(defender, move, defender.affordable(move));
      const steps = this.wanted(move, guard.boost.stepsThatFit(move.own, most));
      const cost = this.costOf(move, steps);
      if (steps > 0 && cost < harm && this.takenWith(move, steps) + cost < harm) return false;
    }
    return true;
  }

  private takenWith(move: Move, steps: number): number {
    const { exchange } = this;
    const dv = exchange.guard.promise(exchange.target, move.own, steps);
    return exchange.forecastOf(this.matchupWith(move, steps), exchange.dice, dv - exchange.bonus).parts;
  }

  private matchupWith({ own, effect }: Move, steps: number): ExaltedMatchup {
    const { matchup } = this.exchange;
    return (own.touches & Touches.damageTaken) !== 0 ? matchup.after(effect, steps, Side.target) : matchup;
  }

  /** Her usual attack must be worth the motes, and the harm that she risks by giving up her Dodge. */
  private isWorthCountering(move: Move, willBePerfect: boolean): boolean {
    const { exchange } = this;
    const { attacker, target, defender, attack, matchup, dice, bonus } = exchange;
    if (willBePerfect && defender.charms.parriesPerfectly === false) return false;
    if (!this.prudence.deserves(attacker, target)) return false;
    let cost = this.costOf(move, 1);
    if (attack.parry < attack.dodge && !willBePerfect && exchange.perfect === false)
      cost += exchange.forecastOf(matchup, dice, Math.max(0, attack.parry) - bonus).parts - this.appraisal.expected;
    const gain = this.plans.usual(target, attacker, 0, 0).parts;
    return gain * stakeOf(exchange.left) > cost * stakeOf(attacker.body.left);
  }

  /** The steps of a defence that she has a use for. */
  private wanted(move: Move, most: number): number {
    const { attack, target, matchup, dice, bonus, phase, margin } = this.exchange;
    if (diceWorth(move.effect) > 0 && (move.own.touches & Touches.damageTaken) === 0) {
      const lacking = dice + 2 * (bonus + SAFE_MARGIN - Math.max(attack.dodge, attack.parry));
      return Math.min(most, stepsFor(Math.max(0, lacking), diceWorth(move.effect)));
    }
    // She removes no more damage dice than there are.
    const removed = move.effect.lessDice + move.effect.lessDamage + move.effect.soak;
    if (phase !== Phase.struck || removed <= 0) return most;
    return Math.min(most, stepsFor(target.protection.dice(matchup.blow, matchup.blow.raw(margin)), removed));
  }
}
