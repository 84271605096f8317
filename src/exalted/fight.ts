import { atLeastZero, larger, smaller } from '../dice/arithmetic.js';
import { WAITS } from '../fight/events.js';
import { Fight, type Fortune } from '../fight/fight.js';
import type { Score } from '../fight/score.js';
import type { Variant } from '../game/variant.js';
import { BOTCH, ExaltedFighter } from './fighter.js';
import { Timeline } from './timeline.js';

const LATEST_START = 6;
const WAITING_SPEED = 5;

/** A hit that has been rolled, and lands when everyone due on this tick has acted. */
interface Hit {
  attacker: ExaltedFighter;
  target: ExaltedFighter;
  levels: number;
}

/** Exalted 2e: ticks, pools and DVs. */
export class ExaltedFight extends Fight<ExaltedFighter> {
  private readonly order: ExaltedFighter[];
  private readonly timeline: Timeline;
  private readonly hits: Hit[];
  private hitCount = 0;

  constructor(variant: Variant, fortune: Fortune, score: Score) {
    super(variant, fortune, score, (seat, newBody) => new ExaltedFighter(seat, newBody(), variant.rules));
    this.order = [...this.fighters];
    this.timeline = new Timeline(this.order);
    this.hits = this.fighters.map((attacker) => ({ attacker, target: attacker, levels: 0 }));
  }

  /** Join Battle. The fallen take no part in it. */
  protected begin(): void {
    const { fighters, order } = this;
    let best = 0;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      fighter.joinBattle = fighter.standing ? fighter.rollJoinBattle(this.luck.draw()) : BOTCH;
      best = larger(best, fighter.joinBattle);
    }
    this.luck.shuffle(fighters, order);
    this.timeline.clear();
    for (let place = 0; place < order.length; place++) {
      const fighter = order[place];
      const rolled = fighter.joinBattle;
      fighter.place = place;
      fighter.dvPenalty = 0;
      this.timeline.book(fighter, 0, rolled === BOTCH ? LATEST_START : smaller(LATEST_START, best - rolled));
      if (this.watched && fighter.standing) this.tellJoinBattle(fighter, rolled);
    }
  }

  protected nextAction(): number {
    return this.timeline.after(this.tick);
  }

  /** Everyone due acts at once: nothing that they do to each other shows until all have acted. */
  protected act(): void {
    const first = this.timeline.take(this.tick);
    for (let actor = first; actor !== null; actor = actor.nextActor) actor.dvPenalty = 0;
    for (let actor = first; actor !== null; actor = actor.nextActor) this.flurry(actor);
    for (let actor = first; actor !== null; actor = actor.nextActor) this.finishAction(actor);
    for (let i = 0; i < this.hitCount; i++) {
      const { attacker, target, levels } = this.hits[i];
      this.wound(target, attacker.blow, levels);
    }
    this.hitCount = 0;
  }

  private flurry(attacker: ExaltedFighter): void {
    const target = this.field.targetOf(attacker);
    attacker.declared = target === null ? 0 : attacker.flurry;
    if (target === null) this.tell(attacker, WAITS);
    else if (attacker.flurry === 1) this.attack(attacker, target, 1, 0, 0);
    else this.press(attacker, target, 1);
  }

  /** Her attacks from this one on. She alone sees their damage, and moves on when it has felled her target. */
  private press(attacker: ExaltedFighter, target: ExaltedFighter, from: number): void {
    let dealt = 0;
    for (let number = from; number <= attacker.declared; number++) {
      if (target.body.filled + dealt < target.body.downAt) {
        dealt += this.attack(attacker, target, number, number - from, dealt);
        continue;
      }
      this.field.overlook(target, true);
      const next = this.field.retarget(attacker);
      if (next !== null) this.press(attacker, next, number);
      this.field.overlook(target, false);
      return;
    }
  }

  /**
   * Returns the levels that the attack will deal.
   * @param number Its place in the flurry, from 1.
   * @param dealt What her earlier attacks of this flurry will deal to this target.
   */
  private attack(
    attacker: ExaltedFighter,
    target: ExaltedFighter,
    number: number,
    onslaught: number,
    dealt: number,
  ): number {
    // A miss takes a damage draw too, so that variants which differ on one hit stay in step.
    const attackDraw = this.luck.draw();
    const damageDraw = this.luck.draw();

    const { declared } = attacker;
    const flurryPenalty = declared > 1 ? declared + number - 1 : 0;
    const pool = attacker.pool - attacker.body.penalty - flurryPenalty;
    const woundPenalty = onslaught > 0 ? target.body.track.penaltyAt(target.body.filled + dealt) : target.body.penalty;
    const dv = atLeastZero(target.dvAgainst(attacker) - target.dvPenalty - woundPenalty - onslaught);
    const margin = attacker.pools.roll(pool, attackDraw) - dv;
    attacker.attacks++;
    if (this.watched) this.tellAttack(attacker, target, { number, flurryPenalty, woundPenalty, onslaught, dv, margin });
    if (margin < 1) return 0;

    const levels = this.rollDamage(attacker, target, margin, damageDraw);
    attacker.countHit(target, levels);
    if (levels > 0) this.hold(attacker, target, levels);
    return levels;
  }

  private hold(attacker: ExaltedFighter, target: ExaltedFighter, levels: number): void {
    if (this.hitCount === this.hits.length) this.hits.push({ attacker, target, levels });
    const hit = this.hits[this.hitCount++];
    hit.attacker = attacker;
    hit.target = target;
    hit.levels = levels;
  }

  private finishAction(fighter: ExaltedFighter): void {
    const { declared } = fighter;
    fighter.dvPenalty = declared;
    this.timeline.book(fighter, this.tick, declared > 0 ? fighter.speed : WAITING_SPEED);
    if (fighter.body.bleedsOnTurn) this.bleedForTurn(fighter, declared);
  }

  private tellJoinBattle(fighter: ExaltedFighter, rolled: number): void {
    this.tell(fighter, {
      kind: 'join-battle',
      dice: Math.max(0, fighter.figures.joinBattle - fighter.body.penalty),
      successes: Math.max(0, rolled),
      botch: rolled === BOTCH,
      firstAction: fighter.nextAction,
    });
  }

  private tellAttack(
    attacker: ExaltedFighter,
    target: ExaltedFighter,
    roll: Record<'number' | 'flurryPenalty' | 'woundPenalty' | 'onslaught' | 'dv' | 'margin', number>,
  ): void {
    const base = target.dvAgainst(attacker);
    this.tell(attacker, {
      kind: 'attack',
      target: target.index,
      number: roll.number,
      declared: attacker.declared,
      against: 'dv',
      attack: [
        ['pool', attacker.figures.attack],
        ['wounds', -attacker.body.penalty],
        ['flurry', -roll.flurryPenalty],
      ],
      result: roll.margin + roll.dv,
      defense: [
        [base === target.figures.dodgeDV ? 'Dodge' : 'Parry', base],
        ['action', -target.dvPenalty],
        ['wounds', -roll.woundPenalty],
        ['onslaught', -roll.onslaught],
      ],
      margin: roll.margin,
    });
  }
}
