import type { Adept } from '../charms/adept.js';
import { Boost } from '../charms/boost.js';
import { Engagement } from '../charms/engagement.js';
import { Side } from '../charms/forecaster.js';
import { type Influence, Touches } from '../charms/influence.js';
import { type Move, Purpose } from '../charms/move.js';
import type { Outlook } from '../charms/outlook.js';
import { Phase } from '../charms/phase.js';
import type { Prudence } from '../charms/prudence.js';
import type { Arena } from '../fight/arena.js';
import { COUNTERATTACK } from '../fight/events.js';
import type { Blow } from '../health/damage.js';
import { type Attack, Notes } from './attack.js';
import type { ExaltedFighter } from './fighter.js';
import type { ExaltedForecaster, ExaltedMatchup } from './forecast.js';
import { Guard } from './guard.js';
import { type Deliberation, Judgement } from './judgement.js';
import type { Plans } from './plans.js';
import { SharedDraws } from './shared-draws.js';

/** The Charms, stunts and lasting effects that two fighters bring to one attack, step by step. */
export class Exchange extends Engagement<ExaltedFighter> implements Deliberation {
  attacker: ExaltedFighter;
  target: ExaltedFighter;
  matchup: ExaltedMatchup;
  margin = 0;
  unexpected = false;
  notes: Notes | null = null;
  readonly guard: Guard;

  private readonly boost = new Boost();
  private readonly judgement: Judgement;
  private readonly draws: SharedDraws;
  private attackStunt = 0;
  private defenseStunt = 0;
  private rerolls = false;

  constructor(
    readonly attack: Attack,
    arena: Arena<ExaltedFighter>,
    private readonly forecaster: ExaltedForecaster,
    prudence: Prudence,
    plans: Plans,
  ) {
    super(arena);
    this.judgement = new Judgement(this, prudence, plans);
    this.draws = new SharedDraws(arena.fortune.skill);
    this.guard = new Guard(attack, this.draws);
    this.attacker = this.target = arena.fighters[0];
    this.matchup = forecaster.usual(this.attacker, this.target);
  }

  get blow(): Blow {
    return this.matchup.blow;
  }

  get number(): number {
    return Math.max(1, this.attack.number);
  }

  get dice(): number {
    return this.attack.pool + this.boost.dice;
  }

  get bonus(): number {
    return this.boost.successes;
  }

  get dv(): number {
    return this.attack.dv;
  }

  get left(): number {
    const { body, standing } = this.target;
    return Math.max(1, (standing ? body.left : body.track.deadAt - body.lethal) - this.attack.dealt);
  }

  forecast(): Outlook {
    return this.forecastOf(this.matchup, this.dice, this.dv - this.bonus);
  }

  /** Were the attack so. Once it has hit, only the match-up matters. */
  forecastOf(matchup: ExaltedMatchup, dice: number, dv: number): Outlook {
    return this.phase >= Phase.hit ? matchup.outlook(0, 0 - this.margin) : matchup.outlook(Math.max(0, dice), dv);
  }

  override concerns(attacker: ExaltedFighter, target: ExaltedFighter): boolean {
    return super.concerns(attacker, target) || attacker.unexpected === true || !target.standing;
  }

  /** Returns the attack's margin. A perfect defence makes it miss without a roll. */
  contest(attacker: ExaltedFighter, target: ExaltedFighter, draw: number): number {
    this.declare(
      attacker,
      target,
      attacker.unexpected === true && this.attack.number !== COUNTERATTACK && target.standing,
    );
    if (this.perfect === false) this.roll(draw);
    return this.margin;
  }

  /** Everything that comes before the roll. The attacker declares first. */
  private declare(attacker: ExaltedFighter, target: ExaltedFighter, unexpected: boolean): void {
    this.open(attacker, target, unexpected);
    const { striker, defender, guard } = this;
    if (guard.helpless === true) {
      guard.update(target);
      this.note(unexpected ? 'unexpected' : 'down');
    }
    this.bearLastings();

    this.attackStunt = striker.stunt(this.draws);
    this.boost.dice += this.attackStunt;
    this.note('stunt');
    this.offer(Phase.attack, striker, striker.charms.on.attack);

    if (this.unexpected === true) this.offer(Phase.defense, defender, defender.charms.alerts);
    if (guard.helpless === true) return;
    this.defenseStunt = defender.stunt(this.draws);
    guard.raise(this.defenseStunt);
    this.note('stunt');
    guard.limitDice(target);
    this.offer(Phase.defense, defender, defender.charms.on.defense);
  }

  private roll(draw: number): void {
    const { striker, arena } = this;
    const first = this.successesOn(draw);
    this.margin = first - this.dv;
    this.offer(Phase.reroll, striker, striker.charms.rerolls.attack);
    if (this.rerolls === false) return;
    const second = this.successesOn(arena.fortune.skill.draw());
    if (arena.watched) arena.tell(this.attacker, { kind: 'reroll', first, second });
    this.margin = Math.max(first, second) - this.dv;
  }

  /** The attack is over: a stunt has paid off, and perhaps a perfect defence. */
  close(hit: boolean): void {
    const { arena, attacker, target } = this;
    if (hit) this.striker.stuntSucceeded(this.attackStunt);
    else this.defender.stuntSucceeded(this.defenseStunt);
    if (this.perfect === false) return;
    this.defender.turned(this.striker, hit);
    if (arena.watched)
      arena.tell(attacker, { kind: 'perfect', ...this.attack.heading(attacker, target), afterHit: hit });
  }

  /** Whether she could use this Charm against this attack, as far as dodging and parrying go. */
  suits(move: Move): boolean {
    return (
      (move.own.defenses & this.guard.defenses) !== 0 && (move.needsParry === false || this.guard.canParry === true)
    );
  }

  protected look(): void {
    this.judgement.look();
  }

  useful(adept: Adept, move: Move, steps: number): number {
    if (adept === this.defender) return this.usefulInDefense(move, steps);
    if (move.purpose === Purpose.dice) return this.boost.stepsThatFit(move.own, steps);
    return move.purpose === Purpose.reroll ? +(this.rerolls === false) : steps;
  }

  sensible(adept: Adept, move: Move, steps: number): number {
    const { judgement } = this;
    const free = adept.free(move, steps);
    if (free === steps) return steps;
    return adept === this.defender ? judgement.toDefend(move, free, steps) : judgement.toAttack(move, free, steps);
  }

  apply(adept: Adept, move: Move, steps: number): void {
    if (adept === this.defender) this.defendWith(move, steps);
    else {
      if (move.effect.reroll === true) this.rerolls = true;
      this.strikeWith(move.own, steps);
    }
    this.judgement.reconsider();
  }

  private usefulInDefense(move: Move, steps: number): number {
    if ((this.perfect === true && move.purpose !== Purpose.counterattack) || !this.suits(move)) return 0;
    const { attack, guard } = this;
    switch (move.purpose) {
      case Purpose.dice:
        return guard.boost.stepsThatFit(move.own, steps);
      case Purpose.reroll:
        return 1;
      case Purpose.alert:
        return +(this.unexpected === true);
      case Purpose.counterattack:
        return +(attack.number > 0 && this.attacker.room > 0 && guard.counters === false);
      case Purpose.ignorePenalties:
        return +((move.own.defenses === Touches.dodge ? guard.dodge : guard.parry).penalties > 0);
      default:
        return steps;
    }
  }

  private defendWith(move: Move, steps: number): void {
    if (move.effect.perfect === true) {
      this.perfect = true;
      this.guard.defenses &= move.own.defenses;
    }
    if ((move.own.touches & Touches.roll) !== 0 && this.phase === Phase.defense && move.lasts === 0) {
      this.guard.addDice(this.target, move.own, steps);
    }
    this.guardWith(move.own, steps);
  }

  private changeGuard(): void {
    this.guard.meet(this.target, this.blow.harm.bashing * this.attacker.room);
    this.guard.update(this.target);
  }

  matchupAt(targetNumber: number): ExaltedMatchup {
    return this.forecaster.at(targetNumber, this.attacker, this.target, this.blow);
  }

  private successesOn(draw: number): number {
    return Math.max(0, this.matchup.dice.roll(this.dice, draw) + this.bonus);
  }

  private open(attacker: ExaltedFighter, target: ExaltedFighter, unexpected: boolean): void {
    this.engage(attacker, target);
    this.attacker = attacker;
    this.target = target;
    this.matchup = this.forecaster.usual(attacker, target);
    this.draws.reset();
    this.judgement.reconsider();
    this.boost.reset(attacker.figures.weaponCharmDice);
    this.guard.open(target, attacker.blunt, unexpected || !target.standing);
    this.margin = this.defenseStunt = 0;
    this.unexpected = unexpected;
    this.rerolls = false;
    if (this.arena.watched) this.notes = new Notes(this.attack);
  }

  protected strikeWith(influence: Influence, steps: number): void {
    const { touches, effect } = influence;
    if ((touches & Touches.roll) !== 0 && this.phase < Phase.hit) {
      this.boost.add(influence, steps);
      if (effect.targetNumber > 0) this.matchup = this.matchupAt(effect.targetNumber);
    }
    if ((touches & Touches.damageDealt) !== 0) {
      this.matchup = this.matchup.after(effect, steps, Side.attacker);
      // Bare hands can't parry a punch that has turned lethal.
      if (effect.damageType !== null && this.phase === Phase.attack) this.changeGuard();
    }
    this.note(influence.name);
  }

  protected guardWith(influence: Influence, steps: number): void {
    const { touches, effect } = influence;
    const { guard, target } = this;
    if ((touches & Touches.damageTaken) !== 0) this.matchup = this.matchup.after(effect, steps, Side.target);
    if ((touches & (Touches.dodge | Touches.parry)) !== 0 && this.phase <= Phase.defense) {
      guard.add(influence, steps);
      if (effect.alert === true && target.standing) guard.helpless = this.unexpected = false;
      guard.update(target);
    }
    this.note(influence.name);
  }

  private note(cause: string): void {
    if (this.notes !== null) this.notes.note(cause, this.boost.dice, this.bonus);
  }
}
