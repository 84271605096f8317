import { smaller } from '../dice/arithmetic.js';
import { Luck } from '../dice/luck.js';
import { timeUnit, type Variant } from '../game/variant.js';
import { Bleeding, NEVER } from '../health/bleeding.js';
import { Body } from '../health/body.js';
import type { Blow } from '../health/damage.js';
import { Track } from '../health/track.js';
import { damageEvent, type Happening, type Observer } from './events.js';
import { Field } from './field.js';
import type { Fighter, Seat } from './fighter.js';
import { Outcome } from './outcome.js';
import type { Score } from './score.js';

/** Where a fight's draws come from. Tests hand in scripted ones. */
export interface Fortune {
  /** Order, targets, attacks and damage. */
  blows: Luck;
  /** Clotting. It has its own stream, so that bleeding in one variant doesn't shift the blows of another. */
  blood: Luck;
}

export function fortuneOf(seed: number): Fortune {
  return { blows: new Luck(seed, 0), blood: new Luck(seed, 1) };
}

/** The course of a fight in either system: the clock, the upkeep, the end and the aftermath. */
export abstract class Fight<F extends Fighter = Fighter> {
  readonly fighters: F[] = [];
  protected readonly field: Field<F>;
  protected readonly luck: Luck;
  private observer: Observer | null = null;
  protected tick = 0;
  private readonly outcome: Outcome<F>;
  private readonly lastTick: number;
  private readonly aftermath: number;
  private readonly ticksPerUnit: number;
  /** The next tick on which someone standing may bleed by her timer. Other upkeeps can wait to be caught up. */
  private upkeepDue = NEVER;

  constructor(
    variant: Variant,
    private readonly fortune: Fortune,
    readonly score: Score,
    newFighter: (seat: Seat, newBody: () => Body) => F,
  ) {
    const { rules, sides, limits } = variant;
    this.luck = fortune.blows;
    this.lastTick = limits.ticks - 1;
    this.aftermath = limits.aftermath;
    this.ticksPerUnit = timeUnit(variant).ticks;

    let group = 0;
    sides.forEach(({ groups }, side) => {
      groups.forEach(({ combatant, count }, place) => {
        const track = new Track(combatant, rules);
        const bleeding = new Bleeding(combatant, track, rules, limits.ticks + limits.aftermath);
        const newBody = (): Body => new Body(track, bleeding, fortune.blood);
        const column = this.score.columns.sides[side].groups[place];
        for (let member = 0; member < count; member++) {
          this.fighters.push(newFighter({ combatant, index: this.fighters.length, side, group, column }, newBody));
        }
        group++;
      });
    });
    this.field = new Field(this.fighters, sides.length, rules.combat.maxAttackers, this.luck);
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
    const { field } = this;
    this.fortune.blows.startFight(fight);
    this.fortune.blood.startFight(fight);
    this.muster();
    this.begin();
    for (;;) {
      if (this.tick >= this.upkeepDue) this.upkeep();
      if (field.contested) this.act();
      if (!field.contested || this.tick === this.lastTick) break;
      this.tick = Math.min(this.nextAction(), this.upkeepDue, this.lastTick);
    }

    const duration = ((this.tick / this.ticksPerUnit) | 0) + 1;
    this.outcome.record(duration, this.tick, this.aftermath);
    if (this.watched) this.tellEnd(duration);
  }

  observe(observer: Observer): void {
    this.observer = observer;
    for (const fighter of this.fighters) {
      if (!fighter.body) continue;
      fighter.body.watcher = (event, tick, inUpkeep) =>
        observer({ ...event, condition: fighter.health.condition, tick, who: fighter.index, inUpkeep });
    }
  }

  protected get watched(): boolean {
    return this.observer !== null;
  }

  protected tell(fighter: Fighter | null, happening: Happening): void {
    this.observer?.({ ...happening, tick: this.tick, who: fighter?.index ?? null, inUpkeep: false });
  }

  /** The health levels that a hit of this margin deals. */
  protected rollDamage(attacker: Fighter, target: Fighter, margin: number, draw: number): number {
    const { blow } = attacker;
    const { protection } = target;
    const dice = protection.dice(blow, blow.base + margin);
    const levels = protection.levels(blow, dice, draw);
    if (this.watched) this.tell(attacker, damageEvent(attacker, target, margin, dice, levels));
    return levels;
  }

  protected wound(target: F, blow: Blow, levels: number): void {
    target.body?.takeHit(levels, blow.bashing, this.tick);
    if (this.watched) this.tell(target, { kind: 'wound', levels, type: blow.type, condition: target.health.condition });
    this.checkOn(target);
  }

  protected bleedForTurn(fighter: F, declared: number): void {
    fighter.body?.endTurn(declared, this.tick);
    this.checkOn(fighter);
  }

  /** Call this after any harm: it takes the fallen off the field, and keeps an eye on those who bleed. */
  protected checkOn(fighter: F): void {
    if (!fighter.standing) return;
    if (fighter.health.down) this.field.fall(fighter);
    else if (fighter.body !== null) this.upkeepDue = smaller(this.upkeepDue, fighter.body.nextLoss);
  }

  private muster(): void {
    const { field, fighters } = this;
    this.tick = 0;
    this.upkeepDue = NEVER;
    field.reset();
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      fighter.reset();
      this.checkOn(fighter);
      if (this.watched) this.tell(fighter, { kind: 'enter', condition: fighter.health.condition });
    }
  }

  private upkeep(): void {
    this.upkeepDue = NEVER;
    for (let i = 0; i < this.fighters.length; i++) {
      const fighter = this.fighters[i];
      fighter.body?.catchUp(this.tick);
      this.checkOn(fighter);
    }
  }

  private tellEnd(duration: number): void {
    const { sidesStanding } = this.field;
    const outcome = sidesStanding === 1 ? 'win' : sidesStanding === 0 ? 'draw' : 'stalemate';
    const winner = outcome === 'win' ? this.fighters.find((fighter) => fighter.standing)?.side : undefined;
    this.tell(null, { kind: 'end', duration, outcome, winner });
    this.tick += this.aftermath;
    for (const fighter of this.fighters) this.tell(fighter, { kind: 'aftermath', condition: fighter.health.condition });
  }
}
