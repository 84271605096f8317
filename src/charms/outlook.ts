import { atLeast, meanOf, type Odds } from '../dice/odds.js';

/** An attack with this chance to fell needs no more. */
const SURE = 0.8;
/** A chance to be felled that is worth a perfect defence, whatever the threat. */
const RISKY = 0.05;

/** Judgement counts damage in so many parts of a level, since whole numbers are quicker to fetch. */
export const PARTS = 1000;

/** What an attack may come to, worked out exactly from the rules that resolve it. */
export class Outlook {
  /** The expected damage, in `PARTS`. */
  readonly parts: number;
  /** The most harm that it is sure to deal, and the most that there is a risk of. */
  readonly sure: number;
  readonly risked: number;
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
    this.sure = this.tail.findLastIndex((chance) => chance >= SURE);
    this.risked = this.tail.findLastIndex((chance) => chance >= RISKY);
  }

  chanceOf(harm: number): number {
    return harm <= 0 ? 1 : (this.tail[harm] ?? 0);
  }
}
