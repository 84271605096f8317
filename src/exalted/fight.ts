import type { Fortune } from '../fight/arena.js';
import { COUNTERATTACK, WAITS } from '../fight/events.js';
import { Fight } from '../fight/fight.js';
import { Status } from '../fight/fighter.js';
import { NO_WINNER } from '../fight/outcome.js';
import type { Score } from '../fight/score.js';
import type { Variant } from '../game/variant.js';
import { NEVER } from '../health/bleeding.js';
import type { Harm } from '../health/damage.js';
import type { Actions } from './actions.js';
import { Attack } from './attack.js';
import type { Exchange } from './exchange.js';
import { BOTCH, ExaltedFighter, LATEST_START } from './fighter.js';
import { Flurries } from './flurries.js';
import type { Shock } from './shock.js';
import { isPlain, Subtleties } from './subtleties.js';
import { Timeline } from './timeline.js';

const WAITING_SPEED = 5;

/** A hit that has been rolled, and lands when everyone due on this tick has acted. */
interface Hit {
  target: ExaltedFighter;
  levels: number;
  harm: Harm;
}

/** Exalted 2e: ticks, pools and DVs. */
export class ExaltedFight extends Fight<ExaltedFighter> {
  private readonly order: ExaltedFighter[];
  private readonly timeline: Timeline;
  private readonly flurries: Flurries;
  private readonly current = new Attack();
  private readonly hits: Hit[];
  private hitCount = 0;
  /** Those who have acted on this tick, and may yet bleed for it or leave. */
  private readonly finishers: ExaltedFighter[];
  private finisherCount = 0;
  readonly subtleties: Subtleties | null;
  private readonly actions: Actions | null;
  private readonly exchange: Exchange | null;
  private readonly shock: Shock | null;

  constructor(variant: Variant, fortune: Fortune, score: Score) {
    super(variant, fortune, score, (seat, newBody) => new ExaltedFighter(seat, newBody(), variant));
    this.order = [...this.fighters];
    this.finishers = [...this.fighters];
    this.timeline = new Timeline(this.order);
    this.flurries = new Flurries(this.field, this);
    this.hits = this.fighters.map((target) => ({ target, levels: 0, harm: target.blow.harm }));
    this.subtleties = isPlain(variant) ? null : new Subtleties(this, this.current, variant);
    this.actions = this.subtleties?.actions ?? null;
    this.exchange = this.subtleties?.exchange ?? null;
    this.shock = this.subtleties?.shock ?? null;
    this.extend(...(this.subtleties?.extensions ?? []));
    if (this.fighters.some(({ combatant }) => combatant.tactics.finish !== 0))
      this.extend({ afterwards: () => this.finishTheFallen() });
  }

  /** Join Battle. The fallen take no part in it. */
  protected begin(): void {
    const { fighters, order } = this;
    let best = 0;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      fighter.joinBattle = fighter.standing ? fighter.rollJoinBattle(this.luck.draw()) : BOTCH;
      best = Math.max(best, fighter.joinBattle);
    }
    this.luck.shuffle(fighters, order);
    for (let place = 0; place < order.length; place++) {
      const fighter = order[place];
      fighter.takePlace(place);
      this.timeline.book(fighter, Math.min(LATEST_START, best - fighter.joinBattle));
      if (this.watched && fighter.standing) this.tell(fighter, fighter.describeJoinBattle());
    }
    this.actions?.begin(order);
  }

  protected nextAction(): number {
    return this.timeline.next;
  }

  /** Everyone due acts at once: nothing that they do to each other shows until all have acted. */
  protected act(): void {
    const { timeline, tick, actions } = this;
    if (timeline.next !== tick) return;
    if (actions !== null) actions.refresh();
    do {
      const actor = timeline.first;
      if (actor.standing) this.takeAction(actor);
      else timeline.book(actor, NEVER);
    } while (timeline.next === tick);
    if (this.finisherCount > 0) this.finishActions();
    if (this.hitCount > 0) this.landHits();
  }

  /**
   * Returns the levels that the attack will deal.
   * @param number Its place in the flurry, from 1.
   * @param dealt What her earlier attacks of this flurry will deal to this target.
   */
  attack(attacker: ExaltedFighter, target: ExaltedFighter, number: number, onslaught: number, dealt: number): number {
    const { current } = this;
    const exchange = this.exchange?.concerns(attacker, target) === true ? this.exchange : null;
    // Hit or miss, an attack takes one draw, so that variants which differ on one hit stay in step.
    const attackDraw = this.luck.draw();
    const damageDraw = this.luck.after(attackDraw);
    attacker.attacks++;
    const pool = attacker.pool - attacker.body.penalty - attacker.flurryPenalty(number);
    const dvPenalty = target.dvPenaltyOn(this.tick);
    const penalties = dvPenalty + (onslaught > 0 ? target.penaltyAfter(dealt) + onslaught : target.body.penalty);
    if (exchange !== null || this.watched) {
      current.number = number;
      current.onslaught = onslaught;
      current.dealt = dealt;
      current.dvPenalty = dvPenalty;
      current.open(attacker, target, pool, penalties);
    }
    const margin =
      exchange === null
        ? attacker.attackPools.roll(pool, attackDraw) - target.dvAgainst(attacker.blunt, penalties)
        : exchange.contest(attacker, target, attackDraw);
    if (this.watched && !exchange?.perfect)
      this.tell(attacker, current.describe(attacker, target, margin + current.dv, exchange?.notes));
    const levels = margin > 0 ? this.hit(attacker, target, margin, damageDraw, exchange) : 0;
    if (exchange !== null) this.followUp(exchange, margin > 0);
    return levels;
  }

  private takeAction(actor: ExaltedFighter): void {
    const target = this.declare(actor);
    this.timeline.book(actor, actor.endAction(this.tick));
    if (this.actions?.minds(actor) === true || actor.body.bleedsOnTurn === true)
      this.finishers[this.finisherCount++] = actor;
    if (target === null) return;
    if (actor.declared === 1) this.attack(actor, target, 1, 0, 0);
    else if (actor.declared > 1) this.flurries.make(actor, target);
  }

  /** Returns the target of whatever attacks she declares. */
  private declare(actor: ExaltedFighter): ExaltedFighter | null {
    const actions = actor.routine === true ? null : this.actions;
    if (actions !== null) {
      if (actions.diverts(actor)) return null;
      if (actions.finishes(actor, actor.target)) {
        actor.declareFlurry(1);
        return actor.target;
      }
    }
    const target = this.field.targetOf(actor);
    if (target === null) actor.declareOther(WAITING_SPEED, 0);
    else actor.declareFlurry(actor.flurry);
    if (actions !== null) actions.reconsider(actor, target);
    if (target === null) this.tell(actor, WAITS);
    return target;
  }

  private hit(
    attacker: ExaltedFighter,
    target: ExaltedFighter,
    margin: number,
    draw: number,
    exchange: Exchange | null,
  ): number {
    exchange?.hit();
    if (exchange !== null && exchange.perfect === true) {
      attacker.countHit(target, 0);
      return 0;
    }
    const blow = exchange === null ? attacker.blow : exchange.blow;
    const levels = this.rollDamage(attacker, target, blow, margin, draw);
    attacker.countHit(target, levels);
    if (this.shock !== null) this.shock.follow(attacker, target, blow.raw(margin), levels);
    if (levels === 0) return 0;

    // Mostly nothing else is left to happen on this tick, and then the damage needn't wait.
    const isLast = exchange === null && attacker.declared === 1 && this.timeline.next !== this.tick;
    if (isLast && this.hitCount + this.finisherCount === 0) this.wound(target, levels, blow.harm);
    else this.holdBack(target, levels, blow.harm);
    return levels;
  }

  private holdBack(target: ExaltedFighter, levels: number, harm: Harm): void {
    if (this.hitCount === this.hits.length) this.hits.push({ ...this.hits[0] });
    const hit = this.hits[this.hitCount++];
    hit.target = target;
    hit.levels = levels;
    hit.harm = harm;
  }

  private followUp(exchange: Exchange, hit: boolean): void {
    const { attacker, target } = exchange;
    exchange.close(hit);
    if (attacker.aimed === true) this.actions?.loseAim(attacker);
    if (exchange.guard.counters === false) return;
    target.counterattacks++;
    this.attack(target, attacker, COUNTERATTACK, 0, 0);
  }

  private finishActions(): void {
    for (let i = 0; i < this.finisherCount; i++) {
      const fighter = this.finishers[i];
      if (this.subtleties !== null)
        fighter.actionPenalty = Math.max(0, fighter.actionPenalty - fighter.adept.lastings.lessActionPenalty);
      fighter.unexpected = false;
      if (fighter.body.bleedsOnTurn === true) this.bleedForTurn(fighter, fighter.declared);
      if (fighter.intent !== Status.standing) this.leave(fighter, fighter.intent);
    }
    this.finisherCount = 0;
  }

  /** There must be some. */
  private landHits(): void {
    let landed = 0;
    do {
      const { target, levels, harm } = this.hits[landed];
      this.wound(target, levels, harm);
    } while (++landed < this.hitCount);
    this.hitCount = 0;
  }

  /** After a win, those who finish the fallen go on at their weapons' Speed. */
  private finishTheFallen(): void {
    const { actions, tick } = this;
    if (actions === null || this.outcome.winner === NO_WINNER) return;
    for (const actor of this.order) {
      if (!actor.standing || actor.combatant.tactics.finish === 0) continue;
      const fallen = [actor.target, ...this.fighters].find(
        (foe) => foe?.side !== actor.side && actions.finishes(actor, foe),
      );
      if (!fallen) continue;
      if (actor.nextAction <= tick) {
        actor.adept.refresh();
        actor.declareFlurry(1);
        this.attack(actor, fallen, 1, 0, 0);
        if (this.hitCount > 0) this.landHits();
        actor.nextAction = tick + actor.weaponSpeed;
      }
      this.wakeAt(actor.nextAction);
    }
  }
}
