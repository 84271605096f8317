import { atLeast, meanOf, type Odds } from '../dice/odds.js';

/** Judgement counts damage in so many parts of a level, since whole numbers are quicker to fetch. */
export const PARTS = 1000;

/** What an attack may come to, worked out exactly from the rules that resolve it. */
export class Outlook {
  /** The expected damage, in `PARTS`. */
  readonly parts: number;
  readonly expectedDamage: number;
  /** The chance of so much harm or more. */
  private readonly tail: number[];

  constructor(
    readonly hitChance: number,
    harm: Odds,
  ) {
    let left = atLeast(harm, 0);
    this.tail = harm.map((chance) => {
      left -= chance;
      return left + chance;
    });
    this.expectedDamage = meanOf(harm);
    this.parts = Math.round(PARTS * this.expectedDamage) | 0;
  }

  chanceOf(harm: number): number {
    return harm <= 0 ? 1 : harm < this.tail.length ? this.tail[harm] : 0;
  }
}
