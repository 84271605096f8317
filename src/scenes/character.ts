import type { Adept } from '../charms/adept.js';
import { GroupStat, type Score } from '../fight/score.js';

/** One member of a group, through a whole run. Each scene has its own `Adept` for her, who takes over from the last. */
export class Character {
  /** As the last scene that she was in left her, and how many ticks that took. */
  latest: Adept | null = null;
  elapsed = 0;
  limitBroke = false;
  private brokeInThisScene = false;
  /** Rest that has gone into her worst wound, and the toll at which it did. */
  restedHours = 0;
  restedAt = 0;

  reset(): void {
    this.latest = null;
    this.limitBroke = false;
    this.restedHours = 0;
  }

  enterAs(adept: Adept): void {
    const { latest } = this;
    this.latest = adept;
    this.brokeInThisScene = false;
    if (latest === null) return;
    adept.fighter.carry(latest.fighter, this.elapsed);
    adept.reserves.carry(latest.reserves);
  }

  breakLimit(score: Score, column: number): void {
    score.add(column + GroupStat.limitBreak, +!this.brokeInThisScene);
    this.limitBroke = this.brokeInThisScene = true;
  }
}

/** Writes what she has left. */
export function recordState(score: Score, column: number, { fighter: { health }, reserves }: Adept): void {
  score.add(column + GroupStat.standing, +!health.down);
  score.add(column + GroupStat.lethal, health.lethal);
  score.add(column + GroupStat.bashing, health.bashing);
  if (reserves.motes + reserves.limit === 0) return;
  score.add(column + GroupStat.motesLeft, reserves.motes);
  score.add(column + GroupStat.limit, reserves.limit);
}
