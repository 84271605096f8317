import { Luck } from '../dice/luck.js';
import { headCount, timeUnit, type Variant } from '../game/variant.js';
import { Bleeding, NEVER } from '../health/bleeding.js';
import { Body } from '../health/body.js';
import type { Blow, Harm } from '../health/damage.js';
import { Track } from '../health/track.js';
import { type Arena, type Extension, type Fortune, Hooks } from './arena.js';
import { damageEvent, type Happening, type Observer } from './events.js';
import { Field } from './field.js';
import { type Fighter, type Seat, Status } from './fighter.js';
import { formationOf } from './formation.js';
import { Outcome } from './outcome.js';
import type { Score } from './score.js';

/** Each scene has its own streams, so that variants fall into step again at its start. */
export function fortuneOf(seed: number, scene: number): Fortune {
  const [blows, blood, skill] = [0, 1, 2].map((stream) => new Luck(seed, 3 * scene + stream));
  return { blows, blood, skill };
}

/** The course of a fight in either system: the clock, the upkeep, the end and the aftermath. */
export abstract class Fight<F extends Fighter = Fighter> implements Arena<F> {
  readonly fighters: F[] = [];
  readonly field: Field<F>;
  tick = 0;
  protected readonly luck: Luck;
  private readonly hooks = new Hooks();
  private extended = false;
  private observer: Observer | null = null;
  protected readonly outcome: Outcome<F>;
  private readonly lastTick: number;
  private readonly aftermath: number;
  private readonly ticksPerUnit: number;
  /** It is a scene in which nobody fights. */
  private readonly peaceful: boolean;
  /** The next upkeep that can't wait to be caught up, as when someone standing will bleed. */
  private upkeepDue = NEVER;

  constructor(
    variant: Variant,
    readonly fortune: Fortune,
    readonly score: Score,
    newFighter: (seat: Seat, newBody: () => Body) => F,
  ) {
    const { rules, sides, limits } = variant;
    this.luck = fortune.blows;
    this.lastTick = limits.ticks - 1;
    this.aftermath = limits.aftermath;
    this.peaceful = variant.scene !== undefined && variant.scene.kind !== 'fight';
    this.ticksPerUnit = timeUnit(variant).ticks;

    const formation = formationOf(sides.map(({ groups }) => headCount(groups)));
    let group = 0;
    sides.forEach(({ groups }, side) => {
      groups.forEach(({ combatant, count }, place) => {
        const track = new Track(combatant, rules);
        const bleeding = new Bleeding(combatant, track, rules, limits.ticks + limits.aftermath);
        const newBody = (): Body => new Body(track, bleeding, fortune.blood);
        const column = this.score.columns.sides[side].groups[place];
        for (let member = 0; member < count; member++) {
          const index = this.fighters.length;
          this.fighters.push(newFighter({ combatant, index, side, group, column, ...formation.posts[index] }, newBody));
        }
        group++;
      });
    });
    this.field = new Field(this.fighters, formation, rules.combat.maxAttackers, this.luck);
    this.outcome = new Outcome(this.fighters, this.field, this.score);
  }

  /** Decides who acts when. */
  protected abstract begin(): void;
  /** Everything that happens on this tick after the upkeep. */
  protected abstract act(): void;
  /** The next tick on which anyone is due to act. */
  protected abstract nextAction(): number;

  /** Plays the fight with this number, and writes it on the score sheet's current row. */
  play(fight: number): void {
    this.muster(fight);
    if (this.extended === true) for (const extension of this.hooks.open) extension.open();
    if (this.peaceful === false) this.fightOut();
    this.outcome.recordEnd(fight, this.round, this.tick);
    if (this.watched && !this.peaceful) this.tellEnd(this.round);
    if (this.extended === true) for (const extension of this.hooks.close) extension.close();

    const end = this.tick + this.aftermath;
    if (this.extended === true) this.playAftermath(end);
    this.tick = end;
    this.outcome.recordAftermath(end);
    if (this.extended === true) for (const extension of this.hooks.record) extension.record();
    if (this.watched)
      for (const fighter of this.fighters) this.tell(fighter, { kind: 'aftermath', condition: fighter.condition });
  }

  extend(...extensions: Extension[]): void {
    for (const extension of extensions) this.hooks.add(extension);
    if (extensions.length > 0) this.extended = true;
  }

  observe(observer: Observer): void {
    this.observer = observer;
    for (const fighter of this.fighters) {
      if (!fighter.body) continue;
      fighter.body.watcher = (event, tick, inUpkeep) =>
        observer({ ...event, condition: fighter.condition, tick, who: fighter.index, inUpkeep });
    }
  }

  get watched(): boolean {
    return this.observer !== null;
  }

  tell(fighter: Fighter | null, happening: Happening): void {
    this.observer?.({ ...happening, tick: this.tick, who: fighter?.index ?? null, inUpkeep: false });
  }

  checkOn(fighter: F): void {
    this.keepAnEyeOn(fighter);
    if (this.extended === true && fighter.onlooker !== null) fighter.onlooker.note(fighter);
  }

  private keepAnEyeOn(fighter: F): void {
    if (fighter.status === Status.down) return;
    this.field.rerank(fighter);
    if (!fighter.health.down) this.wakeAt(fighter.body === null ? NEVER : fighter.body.nextNews);
    else if (fighter.standing) this.remove(fighter, Status.down);
  }

  wakeAt(tick: number): void {
    if (tick < this.upkeepDue) this.upkeepDue = tick;
  }

  /** She yields or flees, unless she has just fallen. */
  protected leave(fighter: F, how: Status): void {
    if (!fighter.standing) return;
    this.remove(fighter, how);
    fighter.body?.rest(this.tick);
    this.checkOn(fighter);
    this.tell(fighter, { kind: how === Status.fled ? 'flee' : 'yield' });
  }

  private remove(fighter: F, status: Status): void {
    fighter.fellAt = this.round;
    this.field.remove(fighter, status);
    if (this.extended === true) for (const extension of this.hooks.drop) extension.drop(fighter);
  }

  /** The health levels that a hit of this margin deals. */
  protected rollDamage(attacker: Fighter, target: Fighter, blow: Blow, margin: number, draw: number): number {
    const { protection } = target;
    const raw = blow.raw(margin);
    const dice = protection.dice(blow, raw);
    const levels = protection.levels(blow, dice, draw);
    if (dice === 0 && raw <= protection.hardness(blow)) attacker.stoppedByHardness++;
    if (this.watched) this.tell(attacker, damageEvent(attacker, target, blow, margin, levels));
    return levels;
  }

  protected wound(target: F, levels: number, harm: Harm): void {
    const { body } = target;
    if (body === null) return;
    if (this.extended === true) for (const extension of this.hooks.beforeHit) extension.beforeHit(target, levels, harm);
    body.takeHit(levels, harm, this.tick);
    if (this.watched) this.tell(target, { kind: 'wound', levels, type: harm.type, condition: body.condition });
    this.checkOn(target);
  }

  protected bleedForTurn(fighter: F, declared: number): void {
    fighter.body?.endTurn(declared, this.tick);
    this.checkOn(fighter);
  }

  get round(): number {
    return this.ticksPerUnit === 1 ? this.tick + 1 : ((this.tick / this.ticksPerUnit) | 0) + 1;
  }

  private muster(fight: number): void {
    const { field, fighters, fortune } = this;
    fortune.blows.startFight(fight);
    fortune.blood.startFight(fight);
    this.tick = 0;
    this.upkeepDue = NEVER;
    if (this.extended === true) {
      fortune.skill.startFight(fight);
      for (const extension of this.hooks.reset) extension.reset();
    }
    field.reset();
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      fighter.reset();
      if (this.extended === true) for (const extension of this.hooks.enter) extension.enter(fighter);
      this.checkOn(fighter);
      fighter.fellAt = 0;
      if (this.watched) this.tell(fighter, { kind: 'enter', condition: fighter.condition });
    }
  }

  private fightOut(): void {
    const { field } = this;
    this.begin();
    for (;;) {
      if (this.tick >= this.upkeepDue) this.upkeep();
      if (field.contested) this.act();
      if (!field.contested || this.tick === this.lastTick) return;
      this.tick = Math.min(this.nextAction(), this.upkeepDue, this.lastTick);
    }
  }

  private upkeep(): void {
    if (this.extended === true) for (const extension of this.hooks.beforeUpkeep) extension.beforeUpkeep();
    this.upkeepDue = NEVER;
    for (let i = 0; i < this.fighters.length; i++) {
      const fighter = this.fighters[i];
      if (fighter.body !== null && fighter.body.nextChange <= this.tick) {
        fighter.body.catchUp(this.tick);
        this.checkOn(fighter);
      } else this.keepAnEyeOn(fighter);
    }
    if (this.extended === true) for (const extension of this.hooks.wake) extension.wake();
  }

  /** Where nobody does anything in the aftermath, bodies simply catch up to its end. */
  private playAftermath(end: number): void {
    for (this.tick++; this.tick <= end; this.tick = this.upkeepDue) {
      this.upkeep();
      for (const extension of this.hooks.afterwards) extension.afterwards();
    }
  }

  private tellEnd(duration: number): void {
    const { sidesStanding } = this.field;
    const outcome = sidesStanding === 1 ? 'win' : sidesStanding === 0 ? 'draw' : 'stalemate';
    this.tell(null, { kind: 'end', duration, outcome, winner: outcome === 'win' ? this.outcome.winner : undefined });
  }
}
