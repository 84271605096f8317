import { smaller } from '../dice/arithmetic.js';

/** Motes and Willpower. Like wounds, they outlast a fight. */
export class Reserves {
  motes = 0;
  willpower = 0;
  motesSpent = 0;
  willpowerSpent = 0;
  /** The fewest motes that she has had. */
  lowest = 0;

  /** @param pool Personal and peripheral together, less what artifacts commit. */
  constructor(
    readonly pool: number,
    private readonly startingMotes: number,
    private readonly startingWillpower: number,
  ) {}

  restore(): void {
    this.motes = this.lowest = this.startingMotes;
    this.willpower = this.startingWillpower;
    this.motesSpent = this.willpowerSpent = 0;
  }

  spend(motes: number, willpower: number): void {
    this.motes -= motes;
    this.motesSpent += motes;
    this.willpower -= willpower;
    this.willpowerSpent += willpower;
    this.lowest = smaller(this.lowest, this.motes);
  }

  /** Returns how many there was room for, beside those that lasting Charms hold. */
  regain(motes: number, committed: number): number {
    const regained = Math.min(motes, this.pool - committed - this.motes);
    this.motes += regained;
    return regained;
  }
}
