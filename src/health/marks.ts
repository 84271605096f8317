import type { WoundLevel } from '../game/combatant.js';
import type { Stage } from './bleeding.js';
import type { Track } from './track.js';

/** The wound level from which she counts as bloodied. */
const BLOODIED = 2;

/** The marks on a health track. */
export class Marks {
  lethal = 0;
  /** Lethal and bashing together. */
  filled = 0;
  penalty = 0;
  readonly downAt: number;
  protected readonly boxes: number;
  protected readonly deadAt: number;

  constructor(
    readonly track: Track,
    private readonly stages: Stage[],
  ) {
    this.downAt = track.downAt;
    this.boxes = track.boxes;
    this.deadAt = track.deadAt;
  }

  /** It is looked up, since V8 must tell its collector whenever an object is stored. */
  protected get stage(): Stage {
    return this.stages[Math.min(this.filled, this.boxes)];
  }

  get bashing(): number {
    return this.filled - this.lethal;
  }

  get down(): boolean {
    return this.filled >= this.downAt;
  }

  get dead(): boolean {
    return this.lethal >= this.deadAt;
  }

  get level(): WoundLevel {
    return this.stage.level;
  }

  get left(): number {
    return Math.max(0, this.downAt - this.filled);
  }

  get bloodied(): boolean {
    return this.penalty >= BLOODIED;
  }

  get toll(): number {
    return Math.min(this.filled, this.deadAt) + +this.dead;
  }

  /** Bashing fills the free boxes. What is left over is lethal: it turns bashing boxes, or fills dying levels. */
  protected overflowOf(bashing: number): number {
    return Math.max(0, bashing - Math.max(0, this.boxes - this.filled));
  }

  /** Lethal damage pushes bashing down the track, and off the end of it. */
  protected fill(levels: number, lethal: number): void {
    this.lethal += lethal;
    this.filled = Math.max(Math.min(this.filled + levels, this.boxes), this.lethal);
    this.penalty = this.stage.penalty;
  }

  protected erase(): void {
    this.lethal = this.filled = this.penalty = 0;
  }
}
