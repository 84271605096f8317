/** Sensible play: when a combatant uses a Charm that has no `if`. docs/charms.md states these rules. */
import type { Adept } from '../charms/adept.js';
import { diceWorth } from '../charms/boost.js';
import { type Move, Purpose } from '../charms/move.js';
import type { AttackFacts, Forecast } from '../charms/situation.js';
import type { Arena } from '../fight/arena.js';
import { isExtra } from '../game/combatant.js';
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
const WORTH_A_PERFECT = 0.1;
const WORTH_MOTES = 0.03;
/** A chance to be felled that is worth a perfect defence, whatever the threat. */
const RISKY = 0.05;
/** She buys DV until it is this far above the successes that she expects. */
const SAFE_MARGIN = 2;
/** An attack with this chance to fell needs no more. */
const SURE = 0.8;
/** The actions that a fight must promise before she spends one on a Charm. */
const LONG_FIGHT = 10;
/** How much better than her usual attacks a Charm's must be. */
const BETTER = 1.25;

export class Judgement {
  /** For each side, its enemies who aren't extras. */
  private readonly rivals: ExaltedFighter[][] = [];

  constructor(
    private readonly arena: Arena<ExaltedFighter>,
    private readonly forecaster: Forecaster,
  ) {
    const heroes = arena.fighters.filter(({ combatant }) => !isExtra(combatant));
    for (const { side } of arena.fighters) this.rivals[side] ??= heroes.filter((hero) => hero.side !== side);
  }

  inExchange(exchange: Deliberation, adept: Adept, move: Move, most: number): number {
    const { phase, attacker, target } = exchange;
    if (move.purpose === Purpose.perfect) return +(this.threatens(exchange) && !this.canWait(exchange, adept, move));
    if (move.purpose === Purpose.alert) return +(this.threat(exchange) >= WORTH_MOTES);
    const defending = phase === Phase.defense || phase === Phase.struck;
    const steps = this.spare(adept, defending ? target : attacker, move, most);
    if (steps === 0 || move.purpose === Purpose.mending) return steps;
    const wanted = defending ? this.toDefend(exchange, adept, move, steps) : this.toAttack(exchange, steps);
    // What a mastery has made free, she always takes.
    return Math.min(
      steps,
      Math.max(wanted, move.motes > 0 && move.limit === 'none' ? (adept.discountOn(move) / move.motes) | 0 : 0),
    );
  }

  onTurn(actor: ExaltedFighter, target: ExaltedFighter | null, adept: Adept, move: Move, most: number): number {
    const steps = this.spare(adept, actor, move, most);
    if (move.purpose === Purpose.mending) return actor.body.bloodied ? steps : 0;
    if (target === null || steps === 0) return 0;
    if (move.charm.speed > 0 && this.actionsAhead(actor, target) < LONG_FIGHT) return 0;
    if (move.purpose !== Purpose.attacks) return this.rivalStands(actor) ? steps : 0;
    const usual = this.flurryDamage(actor, target, actor.declared, true);
    const isBetter = this.flurryDamage(actor, target, move.effect.attacks * steps, false) > BETTER * usual;
    return isBetter && (usual < target.body.left || this.arena.field.standingAgainst(actor.side) > 1) ? steps : 0;
  }

  /** The damage to expect of so many attacks on one target, leaving aside Charms and the wounds that they deal. */
  flurryDamage(actor: ExaltedFighter, target: ExaltedFighter, attacks: number, hurried: boolean): number {
    let damage = 0;
    for (let i = 0; i < attacks; i++)
      damage += this.usual(actor, target, hurried && attacks > 1 ? attacks + i : 0, i).expectedDamage;
    return damage;
  }

  private usual(attacker: ExaltedFighter, target: ExaltedFighter, lostDice: number, onslaught: number): Forecast {
    const dv =
      Math.max(target.dodge, target.parry(attacker.blunt)) - target.dvPenalty - target.body.penalty - onslaught;
    return this.forecaster.of(
      attacker,
      target,
      attacker.attackPools,
      attacker.blow,
      attacker.pool - attacker.body.penalty - lostDice,
      Math.max(0, dv),
    );
  }

  /** How many actions she can expect until she falls, or her side has won. */
  private actionsAhead(actor: ExaltedFighter, target: ExaltedFighter): number {
    const { field } = this.arena;
    const odds = field.standingAgainst(actor.side) / field.standingOn(actor.side);
    const toFall = actor.body.left / (this.usual(target, actor, 0, 0).expectedDamage * Math.max(1, actor.crowd));
    return Math.min(toFall, (target.body.left * odds) / this.usual(actor, target, 0, 0).expectedDamage);
  }

  private rivalStands({ side }: ExaltedFighter): boolean {
    const rivals = this.rivals[side];
    for (let i = 0; i < rivals.length; i++) if (rivals[i].standing) return true;
    return false;
  }

  /** The steps that still leave her a perfect defence, while anyone but an extra stands against her. */
  private spare(adept: Adept, fighter: ExaltedFighter, move: Move, most: number): number {
    const { perfects, reserves } = adept;
    if (perfects.length === 0 || reserves.motes < perfects[0].motes || !this.rivalStands(fighter)) return most;
    const [perfect] = perfects;
    if (adept.combos.wouldBar(move, perfect, reserves.willpower - move.willpower)) return 0;
    return fighter.combatant.tactics.reserve === 'auto' ? Math.min(most, adept.affordable(move, perfect.motes)) : most;
  }

  private threat(exchange: Deliberation): number {
    return exchange.forecast().expectedDamage / exchange.left;
  }

  private threatens(exchange: Deliberation): boolean {
    return this.threat(exchange) >= WORTH_A_PERFECT || exchange.forecast().chanceOf(exchange.left) >= RISKY;
  }

  /** A perfect soak that is no dearer can wait to see whether the attack hits. */
  private canWait({ phase }: Deliberation, adept: Adept, move: Move): boolean {
    return (
      phase === Phase.defense &&
      adept.on.struck.some((soak) => soak.effect.perfect && soak.motes <= move.motes && adept.affordable(soak, 0) > 0)
    );
  }

  /** She is about to answer this attack with a perfect defence that is listed later. */
  private willBePerfect(exchange: Deliberation, adept: Adept, move: Move): boolean {
    const moves = exchange.phase === Phase.defense ? adept.on.defense : adept.on.struck;
    for (let i = moves.length - 1; moves[i] !== move && i >= 0; i--) {
      if (moves[i].purpose === Purpose.perfect && exchange.suits(moves[i]) && adept.affordable(moves[i], 0) > 0)
        return this.threatens(exchange);
    }
    return false;
  }

  /** Motes go on extras only when nobody else is left. */
  private deserves(foe: ExaltedFighter, chooser: ExaltedFighter): boolean {
    return foe.standing && (!isExtra(foe.combatant) || !this.rivalStands(chooser));
  }

  private toAttack(exchange: Deliberation, steps: number): number {
    const { attacker, target, phase } = exchange;
    if (!this.deserves(target, attacker)) return 0;
    if (phase === Phase.reroll)
      return +(
        2 * (exchange.margin + exchange.dv - exchange.bonus) < exchange.dice - 1 && exchange.forecast().hitChance > 0.3
      );
    return exchange.forecast().chanceOf(exchange.left) < SURE ? steps : 0;
  }

  private toDefend(exchange: Deliberation, adept: Adept, move: Move, steps: number): number {
    const { attacker, target, attack, guard, blow } = exchange;
    if (move.purpose === Purpose.counterattack)
      return +(attack.parry >= attack.dodge && this.deserves(attacker, target));
    if (this.threat(exchange) < WORTH_MOTES || this.willBePerfect(exchange, adept, move)) return 0;
    if (move.purpose === Purpose.ignorePenalties) {
      const freed =
        move.with === 'dodge'
          ? attack.dodge + guard.dodge.penalties(attack)
          : attack.parry + guard.parry.penalties(attack);
      return +(freed > attack.dv);
    }
    if (move.purpose === Purpose.dice) {
      const lacking = exchange.dice + 2 * (exchange.bonus + SAFE_MARGIN - attack.dv);
      return Math.ceil(lacking / diceWorth(move.effect));
    }
    // She removes no more damage dice than there are.
    const removed = move.effect.lessDice + move.effect.lessDamage;
    return exchange.phase === Phase.struck && removed > 0
      ? Math.ceil(target.protection.dice(blow, blow.raw(exchange.margin)) / removed)
      : steps;
  }
}
