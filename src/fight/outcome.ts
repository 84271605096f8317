import type { Field } from './field.js';
import type { Fighter } from './fighter.js';
import { FightStat, GroupStat, type Score, SideStat } from './score.js';

/** Writes how a fight came out on the score sheet. */
export class Outcome<F extends Fighter> {
  private readonly sides: { column: number; members: F[] }[];

  constructor(
    fighters: readonly F[],
    private readonly field: Field<F>,
    private readonly score: Score,
  ) {
    this.sides = score.columns.sides.map(({ column }, side) => ({
      column,
      members: fighters.filter((fighter) => fighter.side === side),
    }));
    for (const { group, health } of fighters) score.wounds[group] ??= new Float64Array(health.outcomes);
  }

  /** Records the fight's end, lets the aftermath run, and records that. */
  record(duration: number, lastTick: number, aftermath: number): void {
    const { field, score, sides } = this;
    score.add(FightStat.duration, duration);
    score.durations[duration]++;
    if (field.sidesStanding !== 1) score.add(field.contested ? FightStat.stalemate : FightStat.draw, 1);

    for (let side = 0; side < sides.length; side++) {
      const { column, members } = sides[side];
      const won = !field.contested && field.isStanding(side);
      let deaths = 0;
      for (let i = 0; i < members.length; i++) {
        const fighter = members[i];
        fighter.body?.rest(lastTick);
        this.recordBlows(fighter);
        this.recordEnd(fighter, won);
        fighter.body?.catchUp(lastTick + aftermath);
        deaths += this.recordAftermath(fighter);
      }
      if (won) score.add(column + SideStat.win, 1);
      if (deaths > 0) score.add(column + SideStat.anyDeath, 1);
      if (deaths === members.length) score.add(column + SideStat.allDead, 1);
    }
  }

  private recordBlows(fighter: F): void {
    const { score } = this;
    const { column } = fighter;
    score.add(FightStat.attacks, fighter.attacks);
    score.add(column + GroupStat.attacks, fighter.attacks);
    score.add(column + GroupStat.hits, fighter.hits);
    score.add(column + GroupStat.damageDealt, fighter.damageDealt);
    score.add(column + GroupStat.hitsTaken, fighter.hitsTaken);
    score.add(column + GroupStat.damageTaken, fighter.damageTaken);
  }

  private recordEnd({ standing, worstHit, health, body, column, group }: F, won: boolean): void {
    const { score } = this;
    score.wounds[group][health.toll]++;
    if (standing) {
      if (won) score.add(column + GroupStat.bloodiedWin, +health.bloodied);
      return;
    }
    score.add(column + GroupStat.down, 1);
    score.add(column + GroupStat.oneHitDown, +(worstHit >= health.downAt));
    if (body !== null) score.add(column + GroupStat.killed, +body.dead);
  }

  /** Returns 1 if she is dead. */
  private recordAftermath({ body, column }: F): number {
    if (body === null) return 0;
    if (!body.dead) {
      this.score.add(column + GroupStat.stillBleeding, +body.bleeding);
      return 0;
    }
    this.score.add(column + GroupStat.death, 1);
    this.score.add(column + GroupStat.bledOut, +(body.bledOut === true));
    return 1;
  }
}
