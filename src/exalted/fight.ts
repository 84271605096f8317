import { BOTCH } from '../dice/pools.js';
import { Fight, type Fortune } from '../fight/fight.js';
import { NOBODY } from '../fight/fighter.js';
import type { Score } from '../fight/score.js';
import type { Variant } from '../game/variant.js';
import { ExaltedFighter } from './fighter.js';
import { REACH, Timeline } from './timeline.js';

const LATEST_START = 6;
const WAITING_SPEED = 5;

/** A hit that has been rolled, and lands when everyone due on this tick has acted. */
class Hit {
  attacker = NOBODY;
  target = NOBODY;
  levels = 0;
}

/** Exalted 2e: ticks, pools and DVs. */
export class ExaltedFight extends Fight<ExaltedFighter> {
  private readonly order: ExaltedFighter[];
  private readonly timeline: Timeline;
  /** The places in the acting order of those who act on this tick. */
  private readonly actors: Int32Array;
  private readonly hits: Hit[] = [];
  private hitCount = 0;

  constructor(variant: Variant, fortune: Fortune, score: Score) {
    super(variant, fortune, score, (seat, newBody) => new ExaltedFighter(seat, newBody(), variant.rules));
    this.order = [...this.fighters];
    this.timeline = new Timeline(this.fighters.length);
    this.actors = new Int32Array(this.fighters.length);
  }

  /** Join Battle. The fallen take no part in it. */
  protected begin(): void {
    const { fighters, order, actors: successes } = this;
    let best = 0;
    for (let i = 0; i < fighters.length; i++) {
      const { standing, pools, joinBattleDice } = fighters[i];
      successes[i] = standing ? pools.rollOrBotch(joinBattleDice, this.luck.draw()) : BOTCH;
      best = Math.max(best, successes[i]);
    }
    this.luck.shuffle(fighters, order);
    this.timeline.clear();
    for (let place = 0; place < order.length; place++) {
      const fighter = order[place];
      const rolled = successes[fighter.index];
      fighter.place = place;
      fighter.dvPenalty = 0;
      this.schedule(fighter, rolled === BOTCH ? LATEST_START : Math.min(LATEST_START, best - rolled));
      if (this.observer && fighter.standing) this.tellJoinBattle(fighter, rolled);
    }
  }

  protected nextAction(): number {
    return this.timeline.after(this.tick);
  }

  /** Everyone due acts at once: nothing that they do to each other shows until all have acted. */
  protected act(): void {
    const { order, actors } = this;
    const count = this.refresh();
    for (let i = 0; i < count; i++) this.flurry(order[actors[i]]);
    for (let i = 0; i < count; i++) this.finishAction(order[actors[i]]);
    for (let i = 0; i < this.hitCount; i++) this.land(this.hits[i]);
    this.hitCount = 0;
  }

  private schedule(fighter: ExaltedFighter, tick: number): void {
    fighter.nextAction = tick;
    this.timeline.book(fighter.place, Math.min(tick, this.tick + REACH));
  }

  /** Gathers those whose action is due, who lose their DV penalty. Returns how many they are. */
  private refresh(): number {
    const { order, actors } = this;
    const booked = this.timeline.take(this.tick, actors);
    let count = 0;
    for (let i = 0; i < booked; i++) {
      const fighter = order[actors[i]];
      if (!fighter.standing) continue;
      if (fighter.nextAction > this.tick) this.schedule(fighter, fighter.nextAction);
      else {
        fighter.dvPenalty = 0;
        actors[count++] = fighter.place;
      }
    }
    return count;
  }

  private flurry(attacker: ExaltedFighter): void {
    const { field, fighters } = this;
    const firstHit = this.hitCount;
    let target = field.targetOf(attacker);
    const declared = target === NOBODY ? 0 : attacker.figures.flurry;
    attacker.declared = declared;

    // She alone sees the damage of her earlier attacks, and she moves on from those whom it fells.
    let made = 0;
    let onslaught = 0;
    let dealt = 0;
    let movedOn = false;
    while (made < declared && target !== NOBODY) {
      const foe = fighters[target];
      dealt += this.attack(attacker, foe, ++made, onslaught++, dealt);
      if (made < declared && foe.body.filled + dealt >= foe.body.downAt) {
        field.overlook(target, true);
        target = field.retarget(attacker);
        onslaught = dealt = 0;
        movedOn = true;
      }
    }
    if (movedOn) for (let i = firstHit; i < this.hitCount; i++) field.overlook(this.hits[i].target, false);
    this.countAttacks(attacker, made);
    if (this.observer && declared === 0) this.tell(attacker, { kind: 'wait' });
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
    const pool = attacker.figures.attack - attacker.body.penalty - flurryPenalty;
    const woundPenalty = dealt > 0 ? target.body.track.penaltyAt(target.body.filled + dealt) : target.body.penalty;
    const dv = Math.max(0, target.dvAgainst(attacker) - target.dvPenalty - woundPenalty - onslaught);
    const margin = attacker.pools.roll(pool, attackDraw) - dv;
    if (this.observer)
      this.tellAttack(attacker, target, { number, flurryPenalty, woundPenalty, onslaught, dv, margin });
    if (margin < 1) return 0;

    const levels = this.rollDamage(attacker, target, margin, damageDraw);
    this.countHit(attacker, target, levels);
    if (levels > 0) this.hold(attacker, target, levels);
    return levels;
  }

  private hold(attacker: ExaltedFighter, target: ExaltedFighter, levels: number): void {
    if (this.hitCount === this.hits.length) this.hits.push(new Hit());
    const hit = this.hits[this.hitCount++];
    hit.attacker = attacker.index;
    hit.target = target.index;
    hit.levels = levels;
  }

  private finishAction(fighter: ExaltedFighter): void {
    const { declared } = fighter;
    fighter.dvPenalty = declared;
    this.schedule(fighter, this.tick + (declared > 0 ? fighter.speed : WAITING_SPEED));
    this.bleedForTurn(fighter, declared);
  }

  private land({ attacker, target, levels }: Hit): void {
    this.wound(this.fighters[target], this.fighters[attacker].blow, levels);
  }

  private tellJoinBattle(fighter: ExaltedFighter, rolled: number): void {
    this.tell(fighter, {
      kind: 'join-battle',
      dice: Math.max(0, fighter.joinBattleDice),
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
