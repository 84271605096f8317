import type { Luck } from '../dice/luck.js';
import { type Bleeding, NEVER, Pace, type Stage } from './bleeding.js';
import type { Harm } from './damage.js';
import { Marks } from './marks.js';
import type { OpenWounds } from './open-wounds.js';
import type { Track } from './track.js';

const UNDRAWN = -NEVER;

type Cause = 'timer' | 'turn' | 'action' | 'dying';

/** What a body does by itself. Losses and clots of the upkeep are told late, with the tick they belong to. */
export type BodyEvent =
  | { kind: 'bleed'; cause: Cause; levels: number }
  | { kind: 'clot' /** Null where Charms made the roll, and told of it. */; dice: number | null };

export type BodyWatcher = (event: BodyEvent, tick: number, inUpkeep: boolean) => void;

/** Makes one clot roll of so many dice with the help of Charms, and says whether it succeeds. */
export type ClotHelp = (dice: number) => boolean;

/** Each is also what the bleed timer's intervals are multiplied by. */
export enum Flow {
  none,
  external,
  internal,
}

/**
 * The bleeding and dying that follow from the marks on a track.
 *
 * Nothing here runs tick by tick. A body knows when its next loss and its clot are due, and `catchUp`
 * plays whatever has fallen due. A hit, a turn and a rest catch up first. For the rest, the caller must.
 */
export abstract class Circulation extends Marks {
  /** Dead of bleeding or of the dying clock, not of a blow. */
  bledOut = false;
  watcher: BodyWatcher | null = null;
  /** With this, she rolls tick by tick for as long as she stands. */
  clotHelp: ClotHelp | null = null;
  /** Kept only for those whom someone might aid. */
  openWounds: OpenWounds | null = null;

  protected flow = Flow.none;
  protected resting = false;
  protected timerStart = 0;
  protected lossAt = NEVER;
  protected clotAt = NEVER;
  protected dyingAt = NEVER;
  private dueAt = NEVER;
  /** The dice that `clotAt` was drawn for. */
  protected clotDice = UNDRAWN;
  /** Her own turn would cost her blood, if she hasn't clotted by then. */
  bleedsOnTurn = false;

  constructor(
    track: Track,
    protected readonly rules: Bleeding,
    protected readonly luck: Luck,
  ) {
    super(track, rules.stages);
  }

  get bleeding(): boolean {
    return this.flow !== Flow.none;
  }

  get internal(): boolean {
    return this.flow === Flow.internal;
  }

  /** The next upkeep that others can't wait to hear of: one in which she loses a level, or may spend motes. */
  get nextNews(): number {
    if (this.clotHelp !== null) return this.dueAt;
    return this.clotAt < this.lossAt ? NEVER : this.lossAt;
  }

  get nextChange(): number {
    return this.dueAt;
  }

  /** Plays every upkeep up to and including this tick's. */
  catchUp(tick: number): void {
    if (this.dueAt > tick) return;
    do this.upkeep(this.dueAt);
    while (this.dueAt <= tick);
  }

  takeHit(levels: number, { bashing, wounds }: Harm, tick: number): void {
    this.catchUp(tick);
    const lethal = bashing === 0 ? levels : this.overflowOf(levels);
    this.mark(levels, lethal, tick);
    if (lethal > 0 && this.lethal >= this.rules.from && !this.dead) {
      if (this.flow === Flow.none) {
        this.timerStart = tick;
        this.flow = bashing === 1 && this.rules.internal ? Flow.internal : Flow.external;
      } else if (bashing === 0) this.flow = Flow.external;
      this.openWounds?.open(lethal, wounds);
    }
    this.plan(tick, tick);
  }

  /** The bleeding that comes with a turn in which she declared so many attacks. */
  endTurn(attacks: number, tick: number): void {
    this.catchUp(tick);
    if (this.bleedsOnTurn === false) return;
    if (this.stage.pace === Pace.turn) this.bleed(1, 'turn', tick);
    else this.bleed(Math.max(1, attacks), 'action', tick);
    this.plan(tick, tick);
  }

  /** The fight is over, and she takes no more turns. */
  rest(tick: number): void {
    this.catchUp(tick);
    this.resting = true;
    if (this.bleedsOnTurn === true) this.plan(tick, tick);
  }

  private upkeep(tick: number): void {
    if (this.lossAt === tick) {
      this.bleed(1, 'timer', tick);
      // This tick's clot roll is still to come, with the pool that the loss has left her.
      this.plan(tick, tick - 1);
    }
    if (this.clotAt === tick) {
      if (!this.helped || this.rollsToClot()) this.clot(tick, true);
      else this.plan(tick, tick);
    }
    if (this.dyingAt === tick) {
      this.dyingAt = tick + this.rules.dyingClock;
      this.lose(1, 'dying', tick);
      this.findDue();
    }
  }

  protected mark(levels: number, lethal: number, tick: number): void {
    this.fill(levels, lethal);
    if (this.lethal >= this.boxes) this.sink(tick);
  }

  private sink(tick: number): void {
    if (this.dead) {
      this.dyingAt = NEVER;
      this.stopBleeding();
    } else if (this.lethal > this.boxes && this.dyingAt >= NEVER) {
      this.dyingAt = this.rules.dyingClock === NEVER ? NEVER : tick + this.rules.dyingClock;
      this.findDue();
    }
  }

  private lose(levels: number, cause: Cause, tick: number): void {
    this.mark(levels, levels, tick);
    this.bledOut = this.dead;
    this.watcher?.({ kind: 'bleed', cause, levels }, tick, cause === 'timer' || cause === 'dying');
  }

  private bleed(levels: number, cause: Cause, tick: number): void {
    if (this.openWounds?.held !== true) this.lose(levels, cause, tick);
    this.timerStart = tick;
    if (this.rules.rollsEachTick === true || this.dead) return;
    if (this.rollsToClot()) this.clot(tick, cause === 'timer');
  }

  private get helped(): boolean {
    return this.clotHelp !== null && !this.down && this.stage.rollsToClot;
  }

  private rollsToClot(): boolean {
    if (!this.helped) return this.stage.clot?.outcome(this.luck.draw()) === 1;
    // Her Charms may ask whether she bleeds, which must not play this same upkeep again.
    this.dueAt = NEVER;
    return this.clotHelp?.(this.stage.clotDice) === true;
  }

  private clot(tick: number, inUpkeep: boolean): void {
    this.stopBleeding();
    this.watcher?.({ kind: 'clot', dice: this.helped ? null : this.stage.clotDice }, tick, inUpkeep && !this.helped);
  }

  stopBleeding(): void {
    if (this.openWounds !== null) this.openWounds.closeAll();
    this.flow = Flow.none;
    this.lossAt = this.clotAt = NEVER;
    this.clotDice = UNDRAWN;
    this.bleedsOnTurn = false;
    this.dueAt = this.dyingAt;
  }

  /**
   * Works out what falls due next. Failed rolls say nothing about later ones, so the tick of the first
   * success is drawn once, and again only when the pool changes.
   * @param lastRoll The last tick whose clot roll is past.
   */
  protected plan(tick: number, lastRoll: number): void {
    const { flow } = this;
    if (flow === Flow.none) return;
    const { stage } = this;
    this.bleedsOnTurn = stage.pace !== Pace.timer;
    const interval = this.resting === true ? stage.restingInterval : stage.interval;
    this.lossAt = Math.max(this.timerStart + interval * flow, tick + 1);
    if (this.rules.rollsEachTick === true) this.planClot(stage, lastRoll);
    this.findDue();
  }

  private planClot({ clot, clotDice }: Stage, lastRoll: number): void {
    if (this.helped || clot === null) {
      this.clotDice = UNDRAWN;
      this.clotAt = this.helped ? lastRoll + 1 : NEVER;
    } else if (clotDice !== this.clotDice) {
      this.clotDice = clotDice;
      this.clotAt = lastRoll + clot.outcome(this.luck.draw());
    }
  }

  protected findDue(): void {
    this.dueAt = Math.min(this.lossAt, this.clotAt, this.dyingAt);
  }
}
