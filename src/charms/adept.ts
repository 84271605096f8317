import { DRAWS, type Luck } from '../dice/luck.js';
import type { Arena } from '../fight/arena.js';
import type { Boon } from '../fight/events.js';
import type { Fighter } from '../fight/fighter.js';
import { GroupStat } from '../fight/score.js';
import { isExtra, stuntsOf } from '../game/combatant.js';
import type { Rules } from '../game/rules.js';
import { Blow } from '../health/damage.js';
import { stepsFor } from './boost.js';
import type { Casualties } from './casualties.js';
import { type CharmLimit, FORBIDDEN } from './combos.js';
import type { EssenceRules } from './essence-rules.js';
import { Lastings } from './lasting.js';
import { cure, mend, suffer } from './mending.js';
import { type Move, Purpose } from './move.js';
import type { Menu, Repertoire } from './repertoire.js';
import { Reserves } from './reserves.js';
import { type AttackFacts, type Party, type Reader, Situation } from './situation.js';

/** A roll, a defence or a turn that Charms can be spent on. Each system says what they do to it. */
export interface Occasion {
  /** The most of these steps that would do anything. */
  useful(adept: Adept, move: Move, steps: number): number;
  /** How many of these steps a competent player would buy. */
  sensible(adept: Adept, move: Move, steps: number): number;
  apply(adept: Adept, move: Move, steps: number): void;
}

/** A fighter's Charms, motes and stunts, and whatever lies on her. */
export class Adept implements Party {
  readonly reserves: Reserves;
  readonly lastings = new Lastings();
  readonly limit: CharmLimit;
  /** Her blow, for Charms to change. */
  readonly blow: Blow;
  /** The draws below which she stunts for at least so many points. */
  private readonly stuntsFor1: number;
  private readonly stuntsFor2: number;
  private readonly stuntsFor3: number;
  private readonly regainsAtOnce: boolean;
  private readonly situation: Situation;
  private bestStunt = 0;

  attacksFaced = 0;
  private perfects = 0;
  /** Her attacks that a perfect defence stopped, before the roll and after the hit. */
  private turnedEarly = 0;
  private turnedLate = 0;

  constructor(
    readonly fighter: Fighter,
    readonly charms: Repertoire,
    private readonly essence: EssenceRules,
    private readonly arena: Arena,
    private readonly rules: Rules,
    allies: Casualties,
  ) {
    const { combatant } = fighter;
    const { motesSpent, willpower } = combatant;
    const pool = essence.pool(combatant);
    this.reserves = new Reserves(
      pool,
      Math.max(0, pool - motesSpent),
      isExtra(combatant) ? 0 : willpower,
      combatant.limit,
    );
    this.blow = new Blow(combatant, rules);
    this.limit = essence.limitFor(fighter, charms.moves.length);
    const [one, two, three] = stuntsOf(combatant);
    [this.stuntsFor1, this.stuntsFor2, this.stuntsFor3] = [one + two + three, two + three, three].map(
      (chance) => Math.round(chance * DRAWS) | 0,
    );
    this.regainsAtOnce = rules.stunts.regain === 'each';
    this.situation = new Situation(this, arena, allies);
  }

  reset(): void {
    this.reserves.restore();
    this.lastings.clear();
    this.limit.refresh();
    this.bestStunt = this.attacksFaced = this.perfects = this.turnedEarly = this.turnedLate = 0;
  }

  /** Her action is due. */
  refresh(): void {
    this.limit.refresh();
    this.lastings.at(this.arena.tick);
    if (this.bestStunt > 0) this.regainFor(this.bestStunt);
    this.bestStunt = 0;
  }

  record(): void {
    const { reserves, fighter } = this;
    const { score } = this.arena;
    score.add(fighter.column + GroupStat.outOfMotes, +(reserves.lowest < this.charms.cheapest));
    if (this.charms.moves.length + this.attacksFaced + this.turnedEarly + this.turnedLate === 0) return;
    score.add(fighter.column + GroupStat.motesSpent, reserves.motesSpent);
    score.add(fighter.column + GroupStat.willpowerSpent, reserves.willpowerSpent);
    score.add(fighter.column + GroupStat.attacksFaced, this.attacksFaced);
    score.add(fighter.column + GroupStat.perfects, this.perfects);
    // Left alone, these would be counted as misses, or as hits that did no damage.
    score.add(fighter.column + GroupStat.endsInPerfect, this.turnedEarly + this.turnedLate);
    score.add(fighter.column + GroupStat.endsInMiss, 0 - this.turnedEarly);
    score.add(fighter.column + GroupStat.endsInNoDamage, 0 - this.turnedLate);
  }

  /** She has met this one's attack with a perfect defence. */
  turned(attacker: Adept, afterHit: boolean): void {
    this.perfects++;
    if (afterHit) attacker.turnedLate++;
    else attacker.turnedEarly++;
  }

  holds(condition: Reader | null, foe: Party | null, attack: AttackFacts | null = null): boolean {
    if (condition === null) return false;
    this.situation.foe = foe;
    this.situation.attack = attack;
    return Boolean(condition(this.situation));
  }

  /** The points of her stunt on this roll, or 0. */
  stunt(luck: Pick<Luck, 'draw'> = this.arena.fortune.skill): number {
    const { arena } = this;
    if (this.stuntsFor1 === 0) return 0;
    const draw = luck.draw();
    const points = +(draw < this.stuntsFor1) + +(draw < this.stuntsFor2) + +(draw < this.stuntsFor3);
    if (arena.watched && points > 0) arena.tell(this.fighter, { kind: 'stunt', points });
    return points;
  }

  stuntSucceeded(points: number): void {
    if (this.regainsAtOnce === false) this.bestStunt = Math.max(this.bestStunt, points);
    else if (points > 0) this.regainFor(points);
  }

  /** The steps that she can pay for. */
  affordable(move: Move): number {
    const steps = this.funded(move);
    return steps === 0 || move.simple === true ? steps : this.bearable(move, steps);
  }

  private funded(move: Move): number {
    return move.stepsFrom((Math.max(0, (this.reserves.motes - move.withheld) | 0) + this.discountOn(move)) | 0);
  }

  /** The steps whose other costs she can bear. */
  private bearable(move: Move, steps: number): number {
    const { reserves } = this;
    const combos = this.limit.combosFor(move);
    if (combos === FORBIDDEN || move.willpower + combos * this.essence.combo.willpower > reserves.willpower) return 0;
    if (combos + move.health === 0) return steps;
    // She never pays the level that would put her down.
    const spare = this.fighter.health.left - 1 - combos * this.essence.combo.strain;
    return spare < 0 ? 0 : move.health > 0 ? Math.min(steps, (spare / move.health) | 0) : steps;
  }

  /** Those of these steps that a mastery has made free, which she always takes. */
  free(move: Move, steps: number): number {
    const discount = this.discountOn(move);
    return discount < move.motes || move.simple === false ? 0 : Math.min(steps, move.stepsFrom(discount));
  }

  /** Whether she has a stunt, a lasting effect or one of these Charms to bring to an attack. */
  brings(menu: Menu): boolean {
    return this.stuntsFor1 > 0 || this.lastings.at(this.arena.tick).touches !== 0 || this.canOrderFrom(menu);
  }

  get hasMotesForPerfect(): boolean {
    return this.reserves.motes >= this.charms.perfectCost;
  }

  canOrderFrom({ least }: Menu): boolean {
    return ((this.reserves.motes + this.lastings.discount) | 0) >= least;
  }

  /** Tries each Charm in turn, and uses those that she can afford and wants to. Her `lastings` must be up to date. */
  use({ moves }: Menu, occasion: Occasion, foe: Adept | null, attack: AttackFacts | null, patient: Fighter): void {
    for (let i = 0; i < moves.length; i++) {
      const move = moves[i];
      let steps = this.available(move, foe, patient);
      if (steps > 0) steps = occasion.useful(this, move, steps);
      if (steps <= 0) continue;
      if (move.condition === null) steps = occasion.sensible(this, move, steps);
      else if (!this.holds(move.condition, foe, attack)) continue;
      if (steps <= 0) continue;
      this.buy(move, steps, foe, patient);
      occasion.apply(this, move, steps);
    }
  }

  /** The steps that she can pay for, and has need of. */
  private available(move: Move, foe: Adept | null, patient: Fighter): number {
    const steps = this.funded(move);
    return steps === 0 || move.simple === true
      ? steps
      : this.needed(move, this.bearable(move, steps), foe, patient) | 0;
  }

  private buy(move: Move, steps: number, foe: Adept | null, patient: Fighter): void {
    this.reserves.spend(this.priceOf(move, steps));
    if (move.simple === false) this.bear(move, steps, foe, patient);
    else if (this.arena.watched) this.tellUse(move, steps, 0, 0);
  }

  regain(motes: number, cause: Boon): void {
    const { arena, reserves } = this;
    const regained = reserves.regain(motes, this.lastings.at(arena.tick).committed);
    if (arena.watched && regained > 0)
      arena.tell(this.fighter, { kind: 'regain', cause, motes: regained, motesLeft: reserves.motes });
  }

  cure(damage: number, failure: number, cause: Boon): void {
    cure(this.arena, this.fighter, damage, failure, cause);
  }

  discountOn(move: Move): number {
    return this.lastings.discount & move.discounted;
  }

  /** A lasting Charm is no use while it runs, nor a mending one on the hale. */
  private needed(move: Move, steps: number, foe: Adept | null, { body, health }: Fighter): number {
    if (steps === 0 || move.fleeting === true) return steps;
    const { tick } = this.arena;
    if (move.onFoe !== null && move.purpose === Purpose.curse)
      return foe === null || foe.lastings.has(move.onFoe, tick) ? 0 : steps;
    if (move.lasts > 0) return this.lastings.has(move.own, tick) ? 0 : steps;
    if (move.purpose !== Purpose.mending) return steps;
    body?.catchUp(tick);
    const forHealing = move.effect.heal > 0 ? stepsFor(health.toll, move.effect.heal) : 0;
    return Math.min(steps, Math.max(forHealing, Number(move.effect.stopBleeding && body?.bleeding === true)));
  }

  priceOf(move: Move, steps: number): number {
    return Math.max(0, (Math.imul(move.motes, steps) - this.discountOn(move)) | 0);
  }

  /** Pays what a Charm costs besides motes. */
  private bear(move: Move, steps: number, foe: Adept | null, patient: Fighter): void {
    const { combo } = this.essence;
    const combos = this.limit.combosFor(move);
    const willpower = move.willpower + combos * combo.willpower;
    this.reserves.spendWillpower(willpower);
    if (this.arena.watched) this.tellUse(move, steps, willpower, combos * combo.strain);
    this.limit.note(move);
    if (move.fleeting === false || combos > 0) this.takeEffect(move, steps, combos, foe, patient);
  }

  private tellUse(move: Move, steps: number, willpower: number, strain: number): void {
    this.arena.tell(this.fighter, {
      kind: 'charm',
      name: move.charm.name,
      steps,
      motes: this.priceOf(move, steps),
      willpower,
      health: move.health * steps,
      strain,
      motesLeft: this.reserves.motes,
    });
  }

  /** All that a Charm does beyond the roll at hand. */
  private takeEffect(move: Move, steps: number, combos: number, foe: Adept | null, patient: Fighter): void {
    const { tick } = this.arena;
    const { heal, stopBleeding } = move.effect;
    const { combo, delay } = this.essence;
    if (move.health + combos * combo.strain > 0)
      suffer(this.arena, this.fighter, move.health * steps, combos * combo.strain);
    if (heal > 0 || stopBleeding === true) mend(this.arena, patient, heal * steps, stopBleeding);
    if (move.onFoe !== null) foe?.lastings.lay(move.onFoe, steps, tick + delay, tick + delay + move.lastsOnFoe);
    if (move.lasts === 0) return;
    this.lastings.lay(move.own, steps, tick, tick + move.lasts, this.priceOf(move, steps));
    this.lastings.at(tick);
  }

  private regainFor(stuntPoints: number): void {
    this.regain(stuntPoints * this.rules.stunts.motesPerPoint, 'stunt');
  }
}
