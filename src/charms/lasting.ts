import { type Charm, type Effect, effectOf } from '../game/charm.js';

/** Something that can lie on a fighter for a while: a Charm, another's Charm, an aim or a stun. */
export interface Influence {
  readonly name: string;
  readonly effect: Effect;
  readonly with: Charm['with'];
  readonly uncapped: boolean;
}

export function influenceOf(name: string, effect: Partial<Effect>): Influence {
  return { name, effect: effectOf(effect), with: 'either', uncapped: true };
}

export interface Lasting {
  influence: Influence;
  steps: number;
  from: number;
  /** The first tick on which it is gone. */
  until: number;
  /** Motes that it holds. */
  motes: number;
}

/** The influences on one fighter. One never stacks with itself, whoever laid it. */
export class Lastings {
  /** Only the first `count` are in use. The rest are kept to be used again. */
  readonly all: Lasting[] = [];
  count = 0;

  clear(): void {
    this.count = 0;
  }

  /** Whether it lies on her, or is about to. */
  has({ name }: Influence, tick: number): boolean {
    const at = this.indexOf(name);
    return at >= 0 && this.all[at].until > tick;
  }

  liesOn({ name }: Influence, tick: number): boolean {
    const at = this.indexOf(name);
    return at >= 0 && isOn(this.all[at], tick);
  }

  lay(influence: Influence, steps: number, from: number, until: number, motes = 0): void {
    const at = this.indexOf(influence.name);
    if (at < 0 && this.count === this.all.length) this.all.push({ influence, steps, from, until, motes });
    const lasting = this.all[at < 0 ? this.count++ : at];
    // One that is still running goes on without a break.
    const goesOn = at >= 0 && lasting.until >= from;
    lasting.from = goesOn ? lasting.from : from;
    lasting.until = goesOn ? Math.max(lasting.until, until) : until;
    lasting.influence = influence;
    lasting.steps = steps;
    lasting.motes = motes;
  }

  lift({ name }: Influence): void {
    const at = this.indexOf(name);
    if (at >= 0) this.all[at].until = 0;
  }

  /** The sum of one effect over all that lie on her. */
  total(effect: 'discount' | 'lessActionPenalty', tick: number): number {
    let total = 0;
    for (let i = 0; i < this.count; i++) {
      const lasting = this.all[i];
      if (!isOn(lasting, tick)) continue;
      const { discount, lessActionPenalty } = lasting.influence.effect;
      total += lasting.steps * (effect === 'discount' ? discount : lessActionPenalty);
    }
    return total;
  }

  committed(tick: number): number {
    let motes = 0;
    for (let i = 0; i < this.count; i++) if (this.all[i].until > tick) motes += this.all[i].motes;
    return motes;
  }

  private indexOf(name: string): number {
    for (let i = 0; i < this.count; i++) if (this.all[i].influence.name === name) return i;
    return -1;
  }
}

export function isOn({ from, until }: Lasting, tick: number): boolean {
  return from <= tick && tick < until;
}
