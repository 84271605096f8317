/** Sensible play under Exalted: when a combatant uses a Charm that has no `if`. docs/charms.md states these rules. */
import type { Adept } from '../charms/adept.js';
import { diceWorth, stepsFor } from '../charms/boost.js';
import { Side } from '../charms/forecaster.js';
import { Touches } from '../charms/influence.js';
import { type Move, Purpose } from '../charms/move.js';
import { type Outlook, PARTS } from '../charms/outlook.js';
import { Phase } from '../charms/phase.js';
import type { Prudence } from '../charms/prudence.js';
import type { AttackFacts } from '../charms/situation.js';
import { COUNTERATTACK } from '../fight/events.js';
import type { Attack } from './attack.js';
import type { ExaltedFighter } from './fighter.js';
import type { ExaltedMatchup } from './forecast.js';
import type { Guard } from './guard.js';
import type { Plans } from './plans.js';
import { stakeOf, WILLPOWER } from './price.js';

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

/** She buys DV until it is this far above the successes that she expects. */
const SAFE_MARGIN = 2;
/** A bad roll is worth rolling again at this chance to hit. */
const HOPEFUL = 0.3;

const BOUNDLESS = 1 << 28;
const UNDECIDED = -1;

/** She buys a Charm when the harm that it deals or saves is more than its motes are worth. All harm is in `PARTS`. */
export class Judgement {
  // She sizes an attack up once in each phase, before she spends anything on it.
  private price = UNDECIDED;
  /** The attacker gains nothing by harm beyond this. */
  private ceiling = UNDECIDED;
  /** The target finds the attack worth a perfect defence. */
  private dire = false;
  // These hold until somebody buys something.
  private harm = UNDECIDED;
  private targetsPrice = UNDECIDED;

  constructor(
    private readonly exchange: Deliberation,
    private readonly prudence: Prudence,
    private readonly plans: Plans,
  ) {}

  /** A new phase of an attack begins. */
  look(): void {
    this.price = this.ceiling = this.harm = UNDECIDED;
  }

  /** This is a new attack, or somebody has bought something. */
  reconsider(): void {
    this.harm = this.targetsPrice = UNDECIDED;
  }

  /** The steps that she buys, where a mastery makes some `free`, but fewer than the `most` that she could use. */
  toAttack(move: Move, free: number, most: number): number {
    const { exchange } = this;
    const { striker } = exchange;
    if (this.prudence.spare(striker, move, most) === 0) return 0;
    if (move.purpose === Purpose.mending) return most;
    if (this.ceiling === UNDECIDED) this.ceiling = this.ceilingOf();
    const { ceiling } = this;
    const before = free === 0 ? this.expected : this.dealtWith(move, free);
    if (before >= ceiling) return free;
    if (move.foreseeable === false) return most;
    if (this.price === UNDECIDED) this.price = this.priceFor(exchange.attacker, exchange.target);
    const cost = this.costOf(striker, move, most);
    if (move.purpose === Purpose.reroll) return +(before > cost && this.isWorthRerolling());
    const enough = before + cost;
    return enough < ceiling && this.dealtWith(move, most) > enough ? most : free;
  }

  toDefend(move: Move, free: number, most: number): number {
    const { exchange, prudence } = this;
    const { defender, phase } = exchange;
    if (this.price === UNDECIDED) {
      this.price = this.priceForTarget();
      this.dire = this.isDire();
    }
    if (move.purpose === Purpose.perfect) return +(this.dire === true && this.isBestPerfect(move));
    if (move.purpose === Purpose.alert) return +(this.expected > this.costOf(defender, move, most));
    if (prudence.spare(defender, move, most) === 0) return 0;
    if (move.purpose === Purpose.mending) return most;
    const willBePerfect = this.dire === true && prudence.hasPerfect(defender, phase, exchange, true);
    if (move.purpose === Purpose.counterattack) return +this.isWorthCountering(move, willBePerfect);
    if (willBePerfect) return free;
    // What a target number does for her DV depends on dice that she has yet to buy.
    if (move.foreseeable === false || move.effect.targetNumber > 0) return most;
    const steps = this.wanted(move, most);
    if (steps <= free) return free;
    const cost = this.costOf(defender, move, steps);
    // Before the roll it must save half as much again, or she would spend on every attack what the worst ones need.
    const enough =
      (free === 0 ? this.expected : this.takenWith(move, free)) - (phase === Phase.defense ? cost + (cost >> 1) : cost);
    return enough > 0 && this.takenWith(move, steps) < enough ? steps : free;
  }

  /** The harm that the attack promises as it stands. */
  private get expected(): number {
    if (this.harm === UNDECIDED) this.harm = this.exchange.forecast().parts;
    return this.harm;
  }

  private priceForTarget(): number {
    if (this.targetsPrice === UNDECIDED)
      this.targetsPrice = this.priceFor(this.exchange.target, this.exchange.attacker);
    return this.targetsPrice;
  }

  private priceFor(her: ExaltedFighter, foe: ExaltedFighter): number {
    return this.plans.prices[her.index].against(foe, stakeOf(this.exchange.left));
  }

  /** All that a Charm costs, as harm to the attack's target. */
  private costOf(adept: Adept, move: Move, steps: number, price = this.price): number {
    const motes = price * (adept.priceOf(move, steps) + WILLPOWER * move.willpower);
    if (move.health === 0) return motes;
    const share = (move.health * steps) / stakeOf(adept.fighter.health.left);
    return (motes + share * PARTS * stakeOf(this.exchange.left)) | 0;
  }

  private ceilingOf(): number {
    const { exchange, prudence } = this;
    const { attacker, target, striker, defender, phase } = exchange;
    if (!prudence.deserves(target, attacker)) return 0;
    // In the middle of a flurry on her, her motes are for perfect defences.
    if (exchange.attack.number === COUNTERATTACK && target.declared > 1 && striker.hasMotesForPerfect) return 0;
    if (!defender.hasMotesForPerfect) return BOUNDLESS;
    // No attack can cost her target more than a perfect defence does.
    const canDefend =
      phase === Phase.attack && (exchange.unexpected === false || defender.charms.alerts.empty === false);
    return this.cheapestPerfect(canDefend ? Phase.defense : Phase.struck, false);
  }

  /** What the cheapest perfect defence that is open to the target costs her, or else `BOUNDLESS`. */
  private cheapestPerfect(phase: Phase, judged: boolean): number {
    const { exchange, prudence } = this;
    const { defender } = exchange;
    const { perfects } = defender.charms;
    let least = BOUNDLESS;
    for (let i = 0; i < perfects.length; i++)
      if (prudence.isOpen(defender, perfects[i], phase, exchange, judged))
        least = Math.min(least, this.costOf(defender, perfects[i], 1, this.priceForTarget()));
    return least;
  }

  private isBestPerfect(move: Move): boolean {
    const { defender, phase } = this.exchange;
    if (defender.charms.perfects.length === 1) return true;
    if (phase === Phase.defense && this.prudence.canWait(defender, move)) return false;
    return this.costOf(defender, move, 1, this.priceForTarget()) <= this.cheapestPerfect(phase, true);
  }

  /** Whether the attack costs her more than a perfect defence, both unopposed and met with dice, counting their price. */
  private isDire(): boolean {
    const { exchange } = this;
    const { defender, guard } = exchange;
    if (!defender.hasMotesForPerfect) return false;
    const harm = this.cheapestPerfect(exchange.phase, true);
    if (harm === BOUNDLESS || this.expected <= harm) return false;
    if (exchange.phase !== Phase.defense || guard.helpless === true) return true;
    const { moves } = defender.charms.on.defense;
    for (let i = 0; i < moves.length; i++) {
      const move = moves[i];
      if (move.purpose !== Purpose.dice || move.condition !== null) continue;
      const most = this.prudence.spare(defender, move, defender.affordable(move));
      const steps = this.wanted(move, guard.boost.stepsThatFit(move.own, most));
      const cost = this.costOf(defender, move, steps);
      if (steps > 0 && cost < harm && this.takenWith(move, steps) + cost < harm) return false;
    }
    return true;
  }

  private dealtWith({ own, effect }: Move, steps: number): number {
    const { exchange } = this;
    const changesBlow = (own.touches & Touches.damageDealt) !== 0;
    const rolled = effect.targetNumber > 0 ? exchange.matchupAt(effect.targetNumber) : exchange.matchup;
    const matchup = changesBlow ? rolled.after(effect, steps, Side.attacker) : rolled;
    const dv = exchange.dv - exchange.bonus - effect.successes * steps;
    return exchange.forecastOf(matchup, exchange.dice + effect.dice * steps, dv).parts;
  }

  private takenWith({ own, effect }: Move, steps: number): number {
    const { exchange } = this;
    const changesBlow = (own.touches & Touches.damageTaken) !== 0;
    const matchup = changesBlow ? exchange.matchup.after(effect, steps, Side.target) : exchange.matchup;
    const dv = exchange.guard.promise(exchange.target, own, steps);
    return exchange.forecastOf(matchup, exchange.dice, dv - exchange.bonus).parts;
  }

  private isWorthRerolling(): boolean {
    const { margin, dv, bonus, dice } = this.exchange;
    return 2 * (margin + dv - bonus) < dice - 1 && this.exchange.forecast().hitChance > HOPEFUL;
  }

  /** Her usual attack must be worth the motes, and the harm that she risks by giving up her Dodge. */
  private isWorthCountering(move: Move, willBePerfect: boolean): boolean {
    const { exchange } = this;
    const { attacker, target, defender, attack, matchup, dice, bonus } = exchange;
    if (willBePerfect && defender.charms.parriesPerfectly === false) return false;
    if (!this.prudence.deserves(attacker, target)) return false;
    let cost = this.costOf(defender, move, 1);
    if (attack.parry < attack.dodge && !willBePerfect && exchange.perfect === false)
      cost += exchange.forecastOf(matchup, dice, Math.max(0, attack.parry) - bonus).parts - this.expected;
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
