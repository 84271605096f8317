import type { Luck } from '../dice/luck.js';

const ROLLS_PER_DRAW = 3;

/** Draws for the stunts and Charm dice of one attack, which share one while they can. See `Luck.after`. */
export class SharedDraws {
  private latest = 0;
  private spare = 0;

  constructor(private readonly luck: Luck) {}

  reset(): void {
    this.spare = 0;
  }

  draw(): number {
    if (this.spare-- > 0) this.latest = this.luck.after(this.latest);
    else this.renew();
    return this.latest;
  }

  private renew(): void {
    this.latest = this.luck.draw();
    this.spare = ROLLS_PER_DRAW - 1;
  }
}
