import type { Luck } from '../dice/luck.js';
import type { Roll } from '../dice/roll.js';
import type { Wounds } from '../game/combatant.js';
import { type Bleeding, NEVER } from './bleeding.js';
import type { Condition, Health } from './health.js';
import type { Track } from './track.js';

/** What a body does by itself. Losses and clots of the upkeep are told late, with the tick they belong to. */
export type BodyEvent =
  { kind: 'bleed'; cause: 'timer' | 'turn' | 'action' | 'dying'; levels: number } | { kind: 'clot'; dice: number };

export type BodyWatcher = (event: BodyEvent, tick: number, inUpkeep: boolean) => void;

/** The tick before the fight, on which its starting wounds were taken. */
const EVE = -1;

/** The wound level from which she counts as bloodied. */
export const BLOODIED = 2;

/**
 * The marks on a health track, and the bleeding and dying that follow from them.
 *
 * Nothing here runs tick by tick. A body knows when its next loss and its clot are due, and `catchUp`
 * plays whatever has fallen due. Every method that takes a tick catches up first.
 */
export class Body implements Health {
  lethal = 0;
  bashing = 0;
  level = 0;
  penalty = 0;
  down = false;
  dead = false;
  /** Dead of bleeding or of the dying clock, not of a blow. */
  bledOut = false;
  bleeding = false;
  internal = false;
  watcher: BodyWatcher | null = null;

  private fighting = true;
  private timerStart = 0;
  private lossAt = NEVER;
  private clotAt = NEVER;
  private dyingAt = NEVER;
  private dueAt = NEVER;
  /** The roll that `clotAt` was drawn from. */
  private clotRoll: Roll | null = null;

  constructor(
    readonly track: Track,
    private readonly rules: Bleeding,
    private readonly luck: Luck,
  ) {}

  restore(wounds: Wounds): void {
    this.lethal = this.bashing = this.level = this.penalty = 0;
    this.down = this.dead = this.bledOut = false;
    this.fighting = true;
    this.dyingAt = NEVER;
    this.stopBleeding();
    if (wounds.lethal > 0) this.takeHit(wounds.lethal, false, EVE);
    if (wounds.bashing > 0) this.takeHit(wounds.bashing, true, EVE);
  }

  get bloodied(): boolean {
    return this.level >= BLOODIED;
  }

  get downAt(): number {
    return this.track.downAt;
  }

  get toll(): number {
    return this.dead ? this.outcomes - 1 : this.filled;
  }

  get outcomes(): number {
    return this.track.deadAt + 2;
  }

  get condition(): Condition {
    const { down, dead, lethal, bashing, level, track } = this;
    const bleeding = this.internal ? 'internal' : this.bleeding ? 'external' : 'no';
    return { on: 'track', down, dead, bleeding, lethal, bashing, level, boxes: track.boxes, dying: track.dying };
  }

  get filled(): number {
    return this.lethal + this.bashing;
  }

  /** The tick of the next loss that she will really take by the bleed timer. */
  get nextLoss(): number {
    return this.lossAt <= this.clotAt ? this.lossAt : NEVER;
  }

  /** Plays every upkeep up to and including this tick's. */
  catchUp(tick: number): void {
    while (this.dueAt <= tick) this.upkeep(this.dueAt);
  }

  takeHit(levels: number, bashing: boolean, tick: number): void {
    this.catchUp(tick);
    const lethal = this.mark(levels, bashing, tick);
    if (this.dead) return;
    if (lethal > 0 && this.lethal >= this.rules.from) {
      if (!this.bleeding) {
        this.bleeding = true;
        this.timerStart = tick;
        this.internal = bashing && this.rules.internal;
      } else if (!bashing) this.internal = false;
    }
    this.plan(tick, tick);
  }

  /** The bleeding that comes with a turn in which she declared so many attacks. */
  endTurn(attacks: number, tick: number): void {
    this.catchUp(tick);
    const { perTurn, perAction } = this.rules.flows[this.level];
    if (!this.bleeding || !perTurn) return;
    this.bleed(perAction ? Math.max(1, attacks) : 1, perAction ? 'action' : 'turn', tick);
    this.plan(tick, tick);
  }

  /** The fight is over, and she takes no more turns. */
  rest(tick: number): void {
    this.catchUp(tick);
    this.fighting = false;
    this.plan(tick, tick);
  }

  private upkeep(tick: number): void {
    if (this.lossAt === tick) {
      this.bleed(1, 'timer', tick);
      // This tick's clot roll is still to come, with the pool that the loss has left her.
      this.plan(tick, tick - 1);
    }
    if (this.clotAt === tick) this.clot(tick, true);
    if (this.dyingAt === tick) {
      this.dyingAt = tick + this.rules.dyingClock;
      this.lose(1, 'dying', tick);
    }
    this.findDue();
  }

  /** Returns the lethal levels added, turned bashing included. */
  private mark(levels: number, bashing: boolean, tick: number): number {
    const { track } = this;
    const lethal = bashing ? Math.max(0, levels - Math.max(0, track.boxes - this.filled)) : levels;
    this.lethal += lethal;
    this.bashing = Math.min(this.bashing + levels - lethal, Math.max(0, track.boxes - this.lethal));
    this.level = track.levelAt(this.filled);
    this.penalty = track.penaltyAt(this.filled);
    if (this.filled >= track.downAt) this.sink(tick);
    return lethal;
  }

  private sink(tick: number): void {
    this.down = true;
    if (this.lethal >= this.track.deadAt) {
      this.dead = true;
      this.dyingAt = NEVER;
      this.stopBleeding();
    } else if (this.lethal > this.track.boxes && this.dyingAt >= NEVER) this.dyingAt = tick + this.rules.dyingClock;
  }

  private lose(levels: number, cause: 'timer' | 'turn' | 'action' | 'dying', tick: number): void {
    this.mark(levels, false, tick);
    this.bledOut = this.dead;
    this.watcher?.({ kind: 'bleed', cause, levels }, tick, cause === 'timer' || cause === 'dying');
  }

  private bleed(levels: number, cause: 'timer' | 'turn' | 'action', tick: number): void {
    this.lose(levels, cause, tick);
    this.timerStart = tick;
    if (this.rules.clotsEachTick || this.dead) return;
    if (this.currentClotRoll()?.outcome(this.luck.draw()) === 1) this.clot(tick, cause === 'timer');
  }

  private clot(tick: number, inUpkeep: boolean): void {
    this.stopBleeding();
    this.watcher?.({ kind: 'clot', dice: this.rules.flows[this.level].clotDice }, tick, inUpkeep);
  }

  private stopBleeding(): void {
    this.bleeding = this.internal = false;
    this.lossAt = this.clotAt = NEVER;
    this.clotRoll = null;
    this.dueAt = this.dyingAt;
  }

  private currentClotRoll(): Roll | null {
    return this.down && !this.rules.clotsWhileDown ? null : this.rules.flows[this.level].clot;
  }

  /**
   * Works out what falls due next. Failed rolls say nothing about later ones, so the tick of the first
   * success is drawn once, and again only when the pool changes.
   * @param lastRoll The last tick whose clot roll is past.
   */
  private plan(tick: number, lastRoll: number): void {
    if (this.bleeding) {
      const flow = this.rules.flows[this.level];
      const interval = this.fighting && !this.down ? flow.fighting : flow.idle;
      this.lossAt = Math.max(this.timerStart + (this.internal ? 2 * interval : interval), tick + 1);

      const roll = this.rules.clotsEachTick ? this.currentClotRoll() : null;
      if (roll !== this.clotRoll) {
        this.clotRoll = roll;
        this.clotAt = roll === null ? NEVER : lastRoll + roll.outcome(this.luck.draw());
      }
    }
    this.findDue();
  }

  private findDue(): void {
    this.dueAt = Math.min(this.lossAt, this.clotAt, this.dyingAt);
  }
}
