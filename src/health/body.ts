import type { Wounds } from '../game/combatant.js';
import { NEVER } from './bleeding.js';
import { Circulation, Flow } from './circulation.js';
import { harmOf } from './damage.js';
import type { Condition, Health } from './health.js';

/** The tick before the fight, on which its starting wounds were taken. */
const EVE = -1;

/** Someone on a health track, and all that is done to her besides blows: prices, healing, first aid and new scenes. */
export class Body extends Circulation implements Health {
  restore(wounds: Wounds): void {
    this.erase();
    this.bledOut = this.resting = false;
    this.dyingAt = NEVER;
    this.stopBleeding();
    if (wounds.lethal > 0) this.takeHit(wounds.lethal, harmOf('lethal'), EVE);
    if (wounds.bashing > 0) this.takeHit(wounds.bashing, harmOf('bashing'), EVE);
  }

  get condition(): Condition {
    const { down, dead, lethal, boxes } = this;
    const bleeding = (['no', 'external', 'internal'] as const)[this.flow];
    return {
      on: 'track',
      down,
      dead,
      bleeding,
      lethal,
      bashing: this.bashing,
      level: this.stage.level,
      boxes,
      dying: this.track.dying,
    };
  }

  /** Lethal levels that no blow dealt, and that open no wound: a Charm's price, or a surgeon's cut. */
  pay(levels: number, tick: number): void {
    this.mark(levels, levels, tick);
    this.plan(tick, tick);
    this.findDue();
  }

  /** She never pays the level that would put her down, so there is a box for each. */
  strain(levels: number, tick: number): void {
    this.mark(levels, 0, tick);
    this.pay(0, tick);
  }

  /** Heals the worst marks first: dying levels, then bashing, then lethal. */
  heal(levels: number, tick: number): void {
    this.cure(Math.max(0, levels - this.bashing), levels, tick);
  }

  cure(lethal: number, bashing: number, tick: number): void {
    const bruises = Math.max(0, this.bashing - bashing);
    this.lethal = Math.max(0, this.lethal - lethal);
    this.filled = this.lethal + bruises;
    if (this.lethal <= this.boxes) this.dyingAt = NEVER;
    if (this.filled === 0) this.stopBleeding();
    this.pay(0, tick);
  }

  /** Surgery lays internal bleeding open. */
  open(): void {
    this.flow = Flow.external;
  }

  /** Her last chance has failed. */
  succumb(tick: number): void {
    this.pay(this.deadAt - this.lethal, tick);
    this.bledOut = true;
  }

  twin(): Body {
    return new Body(this.track, this.rules, this.luck);
  }

  /** Takes on another's marks and timers, as someone who takes no turns. */
  copy(other: Body, tick: number): void {
    this.takeOn(other, 0);
    this.clotAt = other.clotAt;
    this.clotDice = other.clotDice;
    this.resting = true;
    this.pay(0, tick);
  }

  /** Goes on from where she was in an earlier scene, whose clock ran for so many ticks. */
  carry(earlier: Body, elapsed: number): void {
    this.stopBleeding();
    this.takeOn(earlier, elapsed);
    this.bledOut = earlier.bledOut;
    if (earlier.openWounds !== null) this.openWounds?.levels.push(...earlier.openWounds.levels);
    this.pay(0, EVE);
  }

  private takeOn(other: Body, elapsed: number): void {
    this.lethal = other.lethal;
    this.filled = other.filled;
    this.flow = other.flow;
    this.timerStart = other.timerStart - elapsed;
    this.lossAt = NEVER;
    this.dyingAt = other.dyingAt >= NEVER ? NEVER : other.dyingAt - elapsed;
  }

  /** The tick on which her dying clock will kill her. */
  get clockRunsOutAt(): number {
    return this.dyingAt >= NEVER ? NEVER : this.dyingAt + (this.deadAt - this.lethal - 1) * this.rules.dyingClock;
  }

  /** The tick on which she will die if she lies still, and neither clots nor gets help. */
  deathAt(tick: number): number {
    const { dyingClock } = this.rules;
    let lossAt = this.lossAfter(this.timerStart, 0, tick);
    let { dyingAt } = this;
    let time = NEVER;
    for (let lost = 1; this.lethal + lost <= this.deadAt; lost++) {
      time = Math.min(lossAt, dyingAt);
      if (time >= NEVER) return NEVER;
      if (time === lossAt) lossAt = this.lossAfter(time, lost, tick);
      else dyingAt += dyingClock;
      if (dyingAt >= NEVER && this.lethal + lost > this.boxes) dyingAt = time + dyingClock;
    }
    return time;
  }

  /** When she would next bleed, lying still, had she lost so many more levels. */
  private lossAfter(time: number, lost: number, tick: number): number {
    const { restingInterval } = this.rules.stages[Math.min(this.filled + lost, this.boxes)];
    return this.bleeding ? Math.max(time + restingInterval * this.flow, tick + 1) : NEVER;
  }
}
