import type { Matchup } from '../charms/forecaster.js';
import { Member } from '../charms/member.js';
import { Memo } from '../charms/memo.js';
import { Pools } from '../dice/pools.js';
import { COUNTERATTACK, type Happening } from '../fight/events.js';
import { type Seat, Status } from '../fight/fighter.js';
import { targetNumberOf } from '../game/rules.js';
import type { Variant } from '../game/variant.js';
import type { Body } from '../health/body.js';
import { type Figures, figuresOf } from './figures.js';

export const LATEST_START = 6;
/** As successes on Join Battle, this is far enough behind anyone to start last. */
export const BOTCH = -LATEST_START;

export class ExaltedFighter extends Member {
  declare readonly body: Body;
  readonly figures: Figures;
  readonly pool: number;
  readonly dodge: number;
  readonly flurry: number;
  readonly weaponSpeed: number;
  /** For her attacks, and for her other rolls. */
  readonly attackPools: Pools;
  readonly pools: Pools;
  /** Her usual one against each group, once a forecast has needed it. */
  readonly matchups = new Memo<Matchup<ExaltedFighter, Pools>>();
  /** 1 if bare hands can parry her attacks, or else 0. */
  readonly blunt: number;
  private readonly ambushes: boolean;
  private readonly parryDV: number;
  /** The least `blunt` that she can parry. */
  private readonly parriesFrom: number;
  /** Her better DV, and how much better it is against a blunt attack. */
  private readonly dv: number;
  private readonly bluntGain: number;
  /** By wound penalty. */
  private readonly botchDraws: number[];

  /** Her place in the acting order. */
  place = 0;
  joinBattle = 0;
  nextAction = 0;
  /** Each since her last refresh costs her 1 DV. */
  counterattacks = 0;
  /** Her side lay in ambush, and she hasn't acted yet. */
  unexpected = false;
  aimed = false;
  /** Whether she means to stay in the fight when her action is over. */
  intent = Status.standing;

  // Her latest action.
  private actedAt = 0;
  declared = 0;
  speed = 0;
  actionPenalty = 0;
  /** The attacks beyond the first of a flurry that takes a penalty. */
  private haste = 0;

  constructor(seat: Seat, body: Body, { rules, sides }: Variant) {
    super(seat, body, body, rules);
    const { combatant } = seat;
    const figures = figuresOf(combatant);
    this.figures = figures;
    this.pool = figures.attack;
    this.dodge = figures.dodgeDV;
    this.flurry = figures.flurry;
    this.weaponSpeed = combatant.weapon.speed;
    this.attackPools = Pools.at(targetNumberOf(rules.dice.attackTargetNumber, rules), !this.extra);
    this.pools = Pools.at(rules.dice.targetNumber, !this.extra);
    this.blunt = this.room * this.blow.harm.bashing;
    this.parryDV = figures.parryDV;
    this.parriesFrom = figures.parries === 'all' ? 0 : figures.parries === 'nothing' ? 2 : 1;
    this.dv = Math.max(this.dodge, this.parry(0));
    this.bluntGain = Math.max(this.dodge, this.parry(1)) - this.dv;
    this.ambushes = sides[seat.side].ambush;
    this.botchDraws = [0, 1, 2, 3, 4].map((penalty) => this.pools.botchDraws(figures.joinBattle - penalty));
  }

  takePlace(place: number): void {
    this.place = place;
    this.actionPenalty = this.counterattacks = 0;
    this.aimed = false;
    this.unexpected = this.ambushes === true;
  }

  /** Returns the tick of her next. */
  endAction(tick: number): number {
    this.actedAt = tick;
    return tick + this.speed;
  }

  /** On the tick of an action, the last one's penalty is gone and its own is still to come. */
  dvPenaltyOn(tick: number): number {
    const between = ((this.actedAt - tick) & (tick - this.nextAction)) >> 31;
    return this.counterattacks + (between & this.actionPenalty);
  }

  parry(blunt: number): number {
    return this.canParry(blunt) ? this.parryDV : 0;
  }

  canParry(blunt: number): boolean {
    return blunt >= this.parriesFrom;
  }

  dvAgainst(blunt: number, penalties: number): number {
    return Math.max(0, (this.dv + (this.bluntGain & -blunt) - penalties) | 0);
  }

  /** Her wound penalty as an attacker sees it, who has this much damage on its way to her. */
  penaltyAfter(dealt: number): number {
    return this.body.track.penaltyAt(this.body.filled + dealt);
  }

  /** Her successes, or `BOTCH`. */
  rollJoinBattle(draw: number): number {
    const { penalty } = this.body;
    return this.pools.roll(this.figures.joinBattle - penalty, draw) - LATEST_START * +(draw < this.botchDraws[penalty]);
  }

  describeJoinBattle(): Happening {
    const dice = Math.max(0, this.figures.joinBattle - this.body.penalty);
    return {
      kind: 'join-battle',
      dice,
      successes: Math.max(0, this.joinBattle),
      botch: this.joinBattle === BOTCH,
      firstAction: this.nextAction,
    };
  }

  declareFlurry(attacks: number): void {
    this.declared = this.actionPenalty = attacks;
    this.speed = this.weaponSpeed;
    this.haste = attacks - 1;
  }

  /** Attacks that a Charm gives her: no Rate, no flurry penalty, and the DV penalty of one. */
  declareMagicalFlurry(attacks: number): void {
    this.declareFlurry(1);
    this.declared = attacks;
  }

  declareOther(speed: number, dvPenalty: number): void {
    this.declared = 0;
    this.speed = speed;
    this.actionPenalty = dvPenalty;
  }

  /** The dice that attack so many of her flurry loses. */
  flurryPenalty(number: number): number {
    return this.haste === 0 || number === COUNTERATTACK ? 0 : this.haste + number;
  }
}
