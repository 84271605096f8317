/** Sensible play: when a combatant uses a Charm that has no `if`. docs/charms.md states these rules. */
import type { Adept } from '../charms/adept.js';
import { diceWorth, stepsFor } from '../charms/boost.js';
import { Touches } from '../charms/influence.js';
import { Limit, type Move, Purpose } from '../charms/move.js';
import type { AttackFacts, Forecast } from '../charms/situation.js';
import { atLeastZero, larger, smaller } from '../dice/arithmetic.js';
import type { Arena, Extension } from '../fight/arena.js';
import type { Fighter } from '../fight/fighter.js';
import type { Blow } from '../health/damage.js';
import type { Attack } from './attack.js';
import type { ExaltedFighter } from './fighter.js';
import type { Forecaster } from './forecast.js';
import type { Guard } from './guard.js';

export enum Phase {
  attack,
  defense,
  reroll,
  hit,
  struck,
}

/** An exchange, as the one who must choose sees it. */
export interface Deliberation extends AttackFacts {
  readonly phase: Phase;
  readonly attacker: ExaltedFighter;
  readonly target: ExaltedFighter;
  readonly attack: Attack;
  readonly guard: Guard;
  readonly blow: Blow;
  readonly bonus: number;
  suits(move: Move): boolean;
}

// An attack's threat is its expected damage, as a share of the levels that its target has left.
const WORTH_A_PERFECT = 0.05;
const WORTH_A_PERFECT_ON_AN_EXTRA = 0.2;
const WORTH_MOTES = 0.03;
/** A chance to be felled that is worth a perfect defence, whatever the threat. */
const RISKY = 0.05;
/** She buys DV until it is this far above the successes that she expects. */
const SAFE_MARGIN = 2;
/** An attack with this chance to fell needs no more. */
const SURE = 0.8;
/** A flurry whose threat comes to this may end the fight. */
const DECISIVE = 0.5;
/** A bad roll is worth rolling again at this chance to hit. */
const HOPEFUL = 0.3;
/** The actions that a fight must promise before she spends one on a Charm. */
const LONG_FIGHT = 10;
/** How much better than her usual attacks a Charm's must be. */
const BETTER = 1.25;

const UNKNOWN = -1;

export class Judgement implements Extension {
  /** For each side, its enemies who stand and aren't extras. */
  private readonly rivals: Int32Array;
  private readonly rivalsAtFirst: Int32Array;
  /** She sizes an attack up once in each phase, before she spends anything on it. */
  private threat = UNKNOWN;
  private downChance = 0;

  constructor(
    private readonly arena: Arena<ExaltedFighter>,
    private readonly adepts: Adept[],
    private readonly forecaster: Forecaster,
  ) {
    this.rivals = new Int32Array(arena.fighters[arena.fighters.length - 1].side + 1);
    for (const fighter of arena.fighters) this.countRival(fighter, 1);
    this.rivalsAtFirst = this.rivals.slice();
  }

  reset(): void {
    for (let side = 0; side < this.rivals.length; side++) this.rivals[side] = this.rivalsAtFirst[side];
  }

  drop(fighter: Fighter): void {
    this.countRival(fighter, -1);
  }

  /** A new phase of an exchange begins. */
  look(): void {
    this.threat = UNKNOWN;
  }

  toAttack(exchange: Deliberation, adept: Adept, move: Move, most: number): number {
    const { attacker, target, attack } = exchange;
    if (move.purpose === Purpose.mending) return this.spare(adept, move, most);
    if (!this.deserves(target, attacker)) return this.free(adept, move, most);
    if (this.free(adept, move, most) === most) return most;
    this.sizeUp(exchange);
    let steps = this.spare(adept, move, most);
    if (
      steps < most &&
      this.isDecisive(attacker, target, attack.number > 0 ? attacker.declared - attack.number + 1 : 1, this.threat)
    )
      steps = most;
    if (exchange.phase !== Phase.reroll) return this.downChance < SURE ? steps : this.free(adept, move, steps);
    const rolledBadly = 2 * (exchange.margin + exchange.dv - exchange.bonus) < exchange.dice - 1;
    return rolledBadly && exchange.forecast().hitChance > HOPEFUL ? steps : this.free(adept, move, steps);
  }

  toDefend(exchange: Deliberation, adept: Adept, move: Move, most: number): number {
    this.sizeUp(exchange);
    if (move.purpose === Purpose.perfect) return +(this.threatens(exchange) && !this.canWait(exchange, adept, move));
    if (move.purpose === Purpose.alert) return +(this.threat >= WORTH_MOTES);
    const steps = this.spare(adept, move, most);
    if (steps === 0 || move.purpose === Purpose.mending) return steps;
    return larger(smaller(steps, this.defenseWanted(exchange, adept, move, steps)), this.free(adept, move, steps));
  }

  onTurn(actor: ExaltedFighter, target: ExaltedFighter | null, adept: Adept, move: Move, most: number): number {
    let steps = this.spare(adept, move, most);
    if (move.purpose === Purpose.mending) return actor.body.bloodied ? steps : 0;
    if (target === null) return 0;
    if (move.purpose === Purpose.attacks) {
      if (steps === 0) return 0;
      const usual = this.flurryDamage(actor, target, actor.declared, true);
      if (usual >= target.body.left && this.arena.field.standingAgainst(actor.side) === 1) return 0;
      return this.flurryDamage(actor, target, move.effect.attacks * steps, false) > BETTER * usual ? steps : 0;
    }
    if (move.charm.speed > 0)
      return steps > 0 && actor.declared <= actor.flurry && this.actionsAhead(actor, target) >= LONG_FIGHT ? steps : 0;
    // Her Charm dice aren't in the forecast, so it is the middle attack of the flurry that stands for them all.
    if (
      steps < most &&
      this.isDecisive(
        actor,
        target,
        actor.declared,
        this.usual(actor, target, 0, actor.declared >> 1).expectedDamage / target.body.left,
      )
    )
      steps = most;
    return steps;
  }

  /** The damage to expect of so many attacks on one target, leaving aside Charms and the wounds that they deal. */
  flurryDamage(actor: ExaltedFighter, target: ExaltedFighter, attacks: number, hurried: boolean): number {
    let damage = 0;
    for (let i = 0; i < attacks; i++)
      damage += this.usual(actor, target, hurried && attacks > 1 ? attacks + i : 0, i).expectedDamage;
    return damage;
  }

  private countRival({ extra, side }: Fighter, change: number): void {
    if (extra === false)
      for (let other = 0; other < this.rivals.length; other++) if (other !== side) this.rivals[other] += change;
  }

  private sizeUp(exchange: Deliberation): void {
    if (this.threat !== UNKNOWN) return;
    const { left } = exchange;
    const forecast = exchange.forecast();
    this.threat = forecast.expectedDamage / left;
    this.downChance = forecast.chanceOf(left);
  }

  private usual(attacker: ExaltedFighter, target: ExaltedFighter, lostDice: number, onslaught: number): Forecast {
    const dv = target.dvAgainst(attacker.blunt, target.dvPenalty + target.body.penalty + onslaught);
    return this.forecaster.of(
      attacker,
      target,
      attacker.attackPools,
      attacker.blow,
      attacker.pool - attacker.body.penalty - lostDice,
      dv,
    );
  }

  /** How many actions she can expect until she falls, or her side has won. */
  private actionsAhead(actor: ExaltedFighter, target: ExaltedFighter): number {
    const { field } = this.arena;
    const odds = field.standingAgainst(actor.side) / field.standingOn(actor.side);
    const toFall = actor.body.left / (this.usual(target, actor, 0, 0).expectedDamage * Math.max(1, actor.crowd));
    return Math.min(toFall, (target.body.left * odds) / this.usual(actor, target, 0, 0).expectedDamage);
  }

  /** The steps that a mastery has made free, which she always takes. */
  private free(adept: Adept, move: Move, most: number): number {
    return move.simple === true ? smaller(most, move.stepsFrom(adept.discountOn(move))) : 0;
  }

  /** The steps that still leave her a perfect defence, while anyone but an extra stands against her. */
  private spare(adept: Adept, move: Move, most: number): number {
    const { charms, reserves, fighter } = adept;
    if (charms.perfects.length === 0) return most;
    const perfect = charms.perfects[0];
    if (reserves.motes < perfect.motes || this.rivals[fighter.side] === 0) return most;
    if (move.limit === Limit.combo && adept.combos.wouldBar(move, perfect, reserves.willpower - move.willpower))
      return 0;
    // A counterattack costs the foe as much to answer as the reserve would save her.
    if (move.purpose === Purpose.counterattack) return most;
    return adept.keepsOwnReserve === true ? smaller(most, adept.affordable(move, perfect.motes)) : most;
  }

  /** The attacks that her last enemy can't meet with a perfect defence may end the fight. Nothing is kept back from those. */
  private isDecisive(attacker: ExaltedFighter, target: ExaltedFighter, attacks: number, threatOfEach: number): boolean {
    const { charms, reserves } = this.adepts[target.index];
    const turned = charms.perfects.length > 0 ? reserves.motes / charms.perfects[0].motes : 0;
    return (
      (attacks - Math.floor(turned)) * threatOfEach >= DECISIVE && this.arena.field.standingAgainst(attacker.side) === 1
    );
  }

  private threatens({ attacker }: Deliberation): boolean {
    return (
      this.threat >= (attacker.extra === true ? WORTH_A_PERFECT_ON_AN_EXTRA : WORTH_A_PERFECT) ||
      this.downChance >= RISKY
    );
  }

  /** A perfect soak that is no dearer can wait to see whether the attack hits. */
  private canWait({ phase }: Deliberation, adept: Adept, move: Move): boolean {
    const { struck } = adept.charms.on;
    for (let i = 0; i < struck.length && phase === Phase.defense; i++) {
      if (struck[i].purpose === Purpose.perfect && struck[i].motes <= move.motes && adept.affordable(struck[i], 0) > 0)
        return true;
    }
    return false;
  }

  /** She means to answer this attack with a perfect defence, so nothing else is needed. */
  private willBePerfect(exchange: Deliberation, adept: Adept): boolean {
    const { perfects, on } = adept.charms;
    for (let i = 0; i < perfects.length; i++) {
      const move = perfects[i];
      if (move.condition !== null || adept.affordable(move, 0) === 0 || !exchange.suits(move)) continue;
      if (exchange.phase === Phase.defense || on.struck.includes(move)) return this.threatens(exchange);
    }
    return false;
  }

  /** Motes go on extras only when nobody else is left. */
  private deserves(foe: ExaltedFighter, chooser: ExaltedFighter): boolean {
    return foe.standing && (foe.extra === false || this.rivals[chooser.side] === 0);
  }

  private defenseWanted(exchange: Deliberation, adept: Adept, move: Move, steps: number): number {
    const { attacker, target, attack, guard, blow } = exchange;
    if (move.purpose === Purpose.counterattack) {
      const mustDodge =
        this.willBePerfect(exchange, adept) &&
        !adept.charms.perfects.some(({ own }) => (own.defenses & Touches.parry) !== 0);
      return +(attack.parry >= attack.dodge && this.deserves(attacker, target) && !mustDodge);
    }
    if (this.threat < WORTH_MOTES || this.willBePerfect(exchange, adept)) return 0;
    if (move.purpose === Purpose.ignorePenalties) {
      const freed =
        move.own.defenses === Touches.dodge
          ? attack.dodge + guard.dodge.penalties
          : attack.parry + guard.parry.penalties;
      return +(freed > attack.dv);
    }
    if (move.purpose === Purpose.dice)
      return stepsFor(
        atLeastZero(exchange.dice + 2 * (exchange.bonus + SAFE_MARGIN - attack.dv)),
        diceWorth(move.effect),
      );
    // She removes no more damage dice than there are.
    const removed = move.effect.lessDice + move.effect.lessDamage;
    return exchange.phase === Phase.struck && removed > 0
      ? stepsFor(target.protection.dice(blow, blow.raw(exchange.margin)), removed)
      : steps;
  }
}
