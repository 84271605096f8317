/** Motes, Willpower and Limit. Like wounds, they outlast a fight. */
export class Reserves {
  motes = 0;
  willpower = 0;
  motesSpent = 0;
  willpowerSpent = 0;
  limit = 0;
  /** Motes that borrowed artifacts hold for this scene. */
  private committed = 0;
  /** The fewest motes that she had before any regain. */
  private ebb = 0;

  /** @param pool Personal and peripheral together, less what artifacts commit. */
  constructor(
    readonly pool: number,
    private readonly startingMotes: number,
    readonly mostWillpower: number,
    private readonly startingLimit: number,
  ) {}

  restore(): void {
    this.motes = this.ebb = this.startingMotes;
    this.willpower = this.mostWillpower;
    this.limit = this.startingLimit;
    this.motesSpent = this.willpowerSpent = this.committed = 0;
  }

  carry(earlier: Reserves): void {
    this.motes = this.ebb = earlier.motes;
    this.willpower = earlier.willpower;
    this.limit = earlier.limit;
  }

  commit(motes: number): void {
    this.motes -= motes;
    this.committed += motes;
  }

  /** The fewest motes that she has had. */
  get lowest(): number {
    return Math.min(this.ebb, this.motes);
  }

  spend(motes: number): void {
    this.motes -= motes;
    this.motesSpent += motes;
  }

  spendWillpower(points: number): void {
    this.willpower -= points;
    this.willpowerSpent += points;
  }

  /** Returns how many there was room for, beside those that lasting Charms hold. */
  regain(motes: number, committed: number): number {
    const regained = Math.min(motes, this.pool - this.committed - committed - this.motes);
    this.ebb = this.lowest;
    this.motes += regained;
    return regained;
  }
}
