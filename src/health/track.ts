import { type Combatant, INCAP, isExtra, WOUND_LEVELS, type WoundLevel } from '../game/combatant.js';
import type { Rules } from '../game/rules.js';
import { OX_BODY } from './ox-body.js';

export function penaltyOf(level: WoundLevel): number {
  return Math.min(level, 4);
}

/** The margin lets a product such as 10 × 1.15, which is a hair short in binary, count as the half that it is. */
export function roundHalfUp(value: number): number {
  return Math.floor(value + 0.5 + 1e-9);
}

/** How many boxes there are at each wound level. */
export function boxCounts(combatant: Combatant, { health }: Rules): number[] {
  const extra = isExtra(combatant);
  const natural = combatant.health ?? (extra ? health.extras.levels : health.levels);
  const bought = combatant.oxBody.flat();
  return WOUND_LEVELS.map((_, level) => {
    const own = natural.filter((box) => box === level).length;
    const oxBody = bought.filter((box) => box === level).length;
    if (extra) return own + oxBody;
    const multiplied = own > 0 ? Math.max(1, roundHalfUp(own * health.multiplier)) : 0;
    return multiplied + roundHalfUp(oxBody * health.oxBodyMultiplier);
  });
}

/** A combatant's empty health track. */
export class Track {
  readonly counts: number[];
  readonly boxes: number;
  readonly dying: number;
  /** Filled boxes that put her down. */
  readonly downAt: number;
  /** Lethal levels that kill her. */
  readonly deadAt: number;
  /** The wound level, by the number of filled boxes. */
  private readonly levels: Uint8Array;

  constructor(combatant: Combatant, rules: Rules) {
    const { dying } = isExtra(combatant) ? rules.health.extras : rules.health;
    const oxBodyDying = combatant.oxBody.length * (OX_BODY[combatant.type]?.dying ?? 0);
    this.counts = boxCounts(combatant, rules);
    this.boxes = this.counts.reduce((sum, count) => sum + count);
    this.levels = new Uint8Array(1 + this.boxes);
    // Each level is written from its first box to the end, and the worse ones then write over it.
    for (let level = 0, box = 1; level < this.counts.length; box += this.counts[level++]) this.levels.fill(level, box);
    this.dying = (dying === 'stamina' ? combatant.traits.stamina : dying) + oxBodyDying;
    this.downAt = rules.health.downAt === 'first-incap' ? this.firstBoxAt(INCAP) : this.boxes;
    this.deadAt = this.boxes + this.dying;
  }

  /** The wound level of the last filled box. */
  levelAt(filled: number): WoundLevel {
    return this.levels[Math.min(filled, this.boxes)];
  }

  penaltyAt(filled: number): number {
    return penaltyOf(this.levelAt(filled));
  }

  /** The first box, from 1, that is at this wound level or a worse one. */
  firstBoxAt(level: WoundLevel): number {
    return this.levels.findIndex((boxLevel, box) => box > 0 && boxLevel >= level);
  }
}
