import { DRAWS, type Luck } from '../dice/luck.js';
import { D6, type Odds, sumOf } from '../dice/odds.js';

const SIDES = 6;

/** The Sidereal Excellency's rerolls. A roll is drawn as a total, so its single dice are found only when they matter. */
export class Rerolls {
  /** The odds of the total of 0, 1, 2… dice. */
  private readonly totals: Odds[] = [[1]];
  private readonly faces: Int32Array;

  constructor(
    dice: number,
    private readonly luck: Luck,
  ) {
    for (let count = 0; count < dice; count++) this.totals.push(sumOf(this.totals[count], D6));
    this.faces = new Int32Array(dice);
  }

  /** Rerolls so many dice, lowest first, and keeps the better of each. Once all have had a turn, it starts over. */
  improve(total: number, rerolls: number): number {
    const { faces } = this;
    this.split(total);
    let improved = total;
    for (let done = 0; done < rerolls; done++) {
      const at = done % faces.length;
      if (at === 0) faces.sort();
      const gain = Math.max(0, 1 + this.luck.below(SIDES) - faces[at]);
      faces[at] += gain;
      improved += gain;
    }
    return improved;
  }

  /** Each way to make the total is as likely as any other. */
  private split(total: number): void {
    const { faces, totals } = this;
    let left = total;
    for (let dice = faces.length; dice > 0; dice--) {
      let share = ((this.luck.draw() + 0.5) / DRAWS) * totals[dice][left] * SIDES;
      let face = 0;
      while (share > 0 && face < SIDES) share -= totals[dice - 1][left - ++face] ?? 0;
      faces[dice - 1] = face;
      left -= face;
    }
  }
}
