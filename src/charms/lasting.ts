import { NEVER } from '../health/bleeding.js';
import type { Influence } from './influence.js';

export interface Lasting {
  influence: Influence;
  steps: number;
  from: number;
  /** The first tick on which it is gone. */
  until: number;
  /** Motes that it holds. */
  motes: number;
}

/** The influences that lie on one fighter, and what they add up to. One never stacks with itself, whoever laid it. */
export class Lastings {
  /** Those in force come first, then those that are about to be, and then spare ones. */
  readonly all: Lasting[] = [];
  inForce = 0;
  /** All that they touch. */
  touches = 0;
  discount = 0;
  lessActionPenalty = 0;
  committed = 0;
  private count = 0;
  private changesAt = NEVER;

  clear(): void {
    this.count = this.inForce = this.touches = this.discount = this.lessActionPenalty = this.committed = 0;
    this.changesAt = NEVER;
  }

  /** Brings the fields up to this tick. */
  at(tick: number): this {
    if (tick >= this.changesAt) this.review(tick);
    return this;
  }

  /** Whether it lies on her, or is about to. */
  has(influence: Influence, tick: number): boolean {
    return this.at(tick).indexOf(influence) >= 0;
  }

  liesOn(influence: Influence, tick: number): boolean {
    const index = this.at(tick).indexOf(influence);
    return index >= 0 && index < this.inForce;
  }

  lay(influence: Influence, steps: number, from: number, until: number, motes = 0): void {
    const index = this.indexOf(influence);
    if (index < 0 && this.count === this.all.length) this.all.push({ influence, steps, from, until, motes });
    const lasting = this.all[index < 0 ? this.count++ : index];
    // One that is still running goes on without a break.
    const goesOn = index >= 0 && lasting.until >= from;
    lasting.from = goesOn ? lasting.from : from;
    lasting.until = goesOn ? Math.max(lasting.until, until) : until;
    lasting.influence = influence;
    lasting.steps = steps;
    lasting.motes = motes;
    this.changesAt = 0;
  }

  lift(influence: Influence): void {
    const index = this.indexOf(influence);
    if (index >= 0) this.all[index].until = this.changesAt = 0;
  }

  private indexOf({ kind }: Influence): number {
    for (let i = 0; i < this.count; i++) if (this.all[i].influence.kind === kind) return i;
    return -1;
  }

  private review(tick: number): void {
    const { all, count } = this;
    this.clear();
    for (let i = 0; i < count; i++) {
      const lasting = all[i];
      if (lasting.until <= tick) continue;
      all[i] = all[this.count];
      all[this.count++] = lasting;
      this.committed += lasting.motes;
      this.changesAt = Math.min(this.changesAt, lasting.from > tick ? lasting.from : lasting.until);
      if (lasting.from > tick) continue;
      all[this.count - 1] = all[this.inForce];
      all[this.inForce++] = lasting;
      this.touches |= lasting.influence.touches;
      this.discount += lasting.steps * lasting.influence.effect.discount;
      this.lessActionPenalty += lasting.steps * lasting.influence.effect.lessActionPenalty;
    }
  }
}
