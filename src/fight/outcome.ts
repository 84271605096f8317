import type { Field } from './field.js';
import type { Fighter } from './fighter.js';
import { FightStat, GroupStat, type Score, SideStat } from './score.js';

/** Writes how a fight came out on the score sheet. */
export class Outcome {
  private readonly sides: { column: number; members: Fighter[] }[];

  constructor(
    fighters: readonly Fighter[],
    private readonly field: Field,
    private readonly score: Score,
  ) {
    this.sides = score.columns.sides.map(({ column }, side) => ({
      column,
      members: fighters.filter((fighter) => fighter.side === side),
    }));
    for (const { group, health } of fighters) score.wounds[group] ??= new Float64Array(health.outcomes);
  }

  recordEnd(duration: number): void {
    const { field, score, sides } = this;
    score.add(FightStat.duration, duration);
    score.durations[duration]++;
    if (field.sidesStanding !== 1) score.add(field.contested ? FightStat.stalemate : FightStat.draw, 1);

    for (let side = 0; side < sides.length; side++) {
      const { members } = sides[side];
      const won = !field.contested && field.isStanding(side);
      if (won) score.add(sides[side].column + SideStat.win, 1);
      for (let i = 0; i < members.length; i++) {
        const { standing, oneHitDown, health, body, column, group } = members[i];
        score.wounds[group][health.toll]++;
        if (standing) {
          if (won && health.bloodied) score.add(column + GroupStat.bloodiedWin, 1);
          continue;
        }
        score.add(column + GroupStat.down, 1);
        if (oneHitDown) score.add(column + GroupStat.oneHitDown, 1);
        if (body?.dead) score.add(column + GroupStat.killed, 1);
      }
    }
  }

  recordAftermath(): void {
    const { score, sides } = this;
    for (let side = 0; side < sides.length; side++) {
      const { members } = sides[side];
      let deaths = 0;
      for (let i = 0; i < members.length; i++) {
        const { body, column } = members[i];
        if (body === null) return;
        if (body.dead) {
          deaths++;
          score.add(column + GroupStat.death, 1);
          if (body.bledOut) score.add(column + GroupStat.bledOut, 1);
        } else if (body.bleeding) score.add(column + GroupStat.stillBleeding, 1);
      }
      if (deaths > 0) score.add(sides[side].column + SideStat.anyDeath, 1);
      if (deaths === members.length) score.add(sides[side].column + SideStat.allDead, 1);
    }
  }
}
