import type { Field } from './field.js';
import type { Fighter } from './fighter.js';
import { FightStat, GroupStat, type Score, SideStat } from './score.js';

export const NO_WINNER = -1;

/** Writes how a fight came out on the score sheet. */
export class Outcome<F extends Fighter> {
  /** The side that won the latest fight. */
  winner = NO_WINNER;
  private readonly sides: { column: number; members: F[] }[];

  constructor(
    private readonly fighters: readonly F[],
    private readonly field: Field<F>,
    private readonly score: Score,
  ) {
    this.sides = score.columns.sides.map(({ column }, side) => ({
      column,
      members: fighters.filter((fighter) => fighter.side === side),
    }));
  }

  recordEnd(fight: number, duration: number, lastTick: number): void {
    const { field, score, fighters } = this;
    score.add(FightStat.duration, duration);
    score.countDuration(duration, fight);
    if (field.sidesStanding !== 1) score.add(field.contested ? FightStat.stalemate : FightStat.draw, 1);

    let winner = NO_WINNER;
    for (let i = 0; i < fighters.length; i++) {
      const { standing, worstHit, health, body, column, group, side } = fighters[i];
      body?.rest(lastTick);
      score.wounds[group].count(health.toll);
      if (standing) {
        if (field.contested) continue;
        winner = side;
        score.add(column + GroupStat.bloodiedWin, +health.bloodied);
      } else if (health.down || !fighters[i].left) {
        score.add(column + GroupStat.down, 1);
        score.falls[group].count(fighters[i].fellAt);
        score.add(column + GroupStat.oneHitDown, +(worstHit >= health.downAt));
        if (body !== null) score.add(column + GroupStat.killed, +body.dead);
      }
    }
    this.winner = winner;
    if (winner !== NO_WINNER) score.add(this.sides[winner].column + SideStat.win, 1);
  }

  recordAftermath(lastTick: number): void {
    const { score, sides } = this;
    for (let side = 0; side < sides.length; side++) {
      const { column, members } = sides[side];
      let deaths = 0;
      for (let i = 0; i < members.length; i++) {
        this.recordBlows(members[i]);
        deaths += this.recordFate(members[i], lastTick);
      }
      score.add(column + SideStat.anyDeath, +(deaths > 0));
      score.add(column + SideStat.allDead, +(deaths === members.length));
    }
  }

  private recordBlows({
    column,
    attacks,
    hits,
    stoppedByHardness,
    woundingHits,
    damageDealt,
    hitsTaken,
    damageTaken,
  }: F): void {
    const { score } = this;
    score.add(column + GroupStat.hitsTaken, hitsTaken);
    score.add(column + GroupStat.damageTaken, damageTaken);
    if (attacks === 0) return;
    score.add(FightStat.attacks, attacks);
    score.add(column + GroupStat.attacks, attacks);
    score.add(column + GroupStat.hits, hits);
    score.add(column + GroupStat.endsInMiss, attacks - hits);
    score.add(column + GroupStat.endsInHardness, stoppedByHardness);
    score.add(column + GroupStat.endsInNoDamage, hits - stoppedByHardness - woundingHits);
    score.add(column + GroupStat.endsInWound, woundingHits);
    score.add(column + GroupStat.damageDealt, damageDealt);
  }

  /** Returns 1 if she is dead. */
  private recordFate({ body, column }: F, lastTick: number): number {
    if (body === null) return 0;
    body.catchUp(lastTick);
    const dead = +body.dead;
    this.score.add(column + GroupStat.death, dead);
    this.score.add(column + GroupStat.bledOut, +(body.bledOut === true));
    this.score.add(column + GroupStat.stillBleeding, +body.bleeding);
    return dead;
  }
}
