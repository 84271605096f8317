/** Sensible play under Exalted: when a combatant uses a Charm that has no `if`. docs/charms.md states these rules. */
import type { Adept } from '../charms/adept.js';
import { diceWorth, stepsFor } from '../charms/boost.js';
import { Touches } from '../charms/influence.js';
import { type Move, Purpose } from '../charms/move.js';
import type { Outlook } from '../charms/outlook.js';
import { Phase } from '../charms/phase.js';
import { Peril, type Prudence, Zeal } from '../charms/prudence.js';
import type { AttackFacts } from '../charms/situation.js';
import { atLeastZero, larger, smaller } from '../dice/arithmetic.js';
import type { Blow } from '../health/damage.js';
import type { Attack } from './attack.js';
import type { ExaltedFighter } from './fighter.js';
import type { Guard } from './guard.js';

/** An exchange, as the one who must choose sees it. */
export interface Deliberation extends AttackFacts {
  readonly phase: Phase;
  readonly attacker: ExaltedFighter;
  readonly target: ExaltedFighter;
  readonly striker: Adept;
  readonly defender: Adept;
  readonly attack: Attack;
  readonly guard: Guard;
  readonly blow: Blow;
  readonly bonus: number;
  readonly perfect: boolean;
  suits(move: Move): boolean;
}

/** She buys DV until it is this far above the successes that she expects. */
const SAFE_MARGIN = 2;
/** A bad roll is worth rolling again at this chance to hit. */
const HOPEFUL = 0.3;

/** The attacks of the flurry that follow this one. */
const toCome = ({ attacker, attack }: Deliberation): number =>
  attack.number > 0 ? attacker.declared - attack.number : 0;

export class Judgement {
  constructor(private readonly prudence: Prudence) {}

  toAttack(exchange: Deliberation, adept: Adept, move: Move, most: number): number {
    const { prudence } = this;
    if (move.purpose === Purpose.mending) return prudence.spare(adept, move, most);
    if (prudence.zeal === Zeal.undecided) {
      if (adept.free(move, most) === most) return most;
      prudence.zeal = this.zealFor(exchange);
    }
    return prudence.stepsAt(prudence.zeal, adept, move, most);
  }

  toDefend(exchange: Deliberation, adept: Adept, move: Move, most: number): number {
    const { prudence } = this;
    if (prudence.peril === Peril.undecided) {
      if (adept.free(move, most) === most) return most;
      prudence.peril = prudence.perilOf(exchange.attacker, exchange.forecast(), exchange.left);
    }
    if (move.purpose === Purpose.perfect)
      return +(
        prudence.peril === Peril.perfect && !(exchange.phase === Phase.defense && prudence.canWait(adept, move))
      );
    if (move.purpose === Purpose.alert) return +(prudence.peril > Peril.nothing);
    const steps = prudence.spare(adept, move, most);
    if (steps === 0 || move.purpose === Purpose.mending) return steps;
    const free = adept.free(move, steps);
    return free === steps ? steps : larger(smaller(steps, this.defenseWanted(exchange, adept, move, steps)), free);
  }

  private zealFor(exchange: Deliberation): Zeal {
    const { attacker } = exchange;
    if (!this.prudence.deserves(exchange.target, attacker)) return Zeal.none;
    const outlook = exchange.forecast();
    if (exchange.phase === Phase.reroll && !this.isWorthRerolling(exchange, outlook)) return Zeal.none;
    if (this.isWasted(exchange, outlook)) return Zeal.none;
    return this.prudence.zealFor(exchange.striker, exchange.defender, 1 + toCome(exchange), outlook, exchange.left);
  }

  /** As it stands, the attack is already worth a perfect defence, and its target has one. */
  private isWasted(exchange: Deliberation, outlook: Outlook): boolean {
    const { defender, phase, unexpected } = exchange;
    const canDefend = phase === Phase.attack && (unexpected === false || defender.charms.alerts.empty === false);
    return (
      this.prudence.hasPerfect(defender, canDefend ? Phase.defense : Phase.struck, exchange, false) &&
      this.prudence.perilOf(exchange.attacker, outlook, exchange.left) === Peril.perfect
    );
  }

  private isWorthRerolling({ margin, dv, bonus, dice }: Deliberation, { hitChance }: Outlook): boolean {
    return 2 * (margin + dv - bonus) < dice - 1 && hitChance > HOPEFUL;
  }

  /** She means to answer this attack with a perfect defence, so nothing else is needed. */
  private willBePerfect(exchange: Deliberation, adept: Adept): boolean {
    return this.prudence.peril === Peril.perfect && this.prudence.hasPerfect(adept, exchange.phase, exchange, true);
  }

  private defenseWanted(exchange: Deliberation, adept: Adept, move: Move, steps: number): number {
    const { attacker, target, attack, guard, blow } = exchange;
    if (move.purpose === Purpose.counterattack) {
      const mustDodge = adept.charms.parriesPerfectly === false && this.willBePerfect(exchange, adept);
      if (attack.parry < attack.dodge || !this.prudence.deserves(attacker, target) || mustDodge) return 0;
      return +this.prudence.leavesPerfects(adept, move, toCome(exchange) + +!exchange.perfect);
    }
    if (this.prudence.peril === Peril.nothing || this.willBePerfect(exchange, adept)) return 0;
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
