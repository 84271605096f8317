import type { Body } from '../health/body.js';
import type { Field } from './field.js';
import type { Fighter } from './fighter.js';
import { FightStat, GroupStat, type Score, SideStat } from './score.js';

export const NO_WINNER = -1;

/** Writes how a fight came out on the score sheet. */
export class Outcome<F extends Fighter> {
  /** The side that won the latest fight. */
  winner = NO_WINNER;
  private readonly sideColumns: Int32Array;

  constructor(
    private readonly fighters: readonly F[],
    private readonly field: Field<F>,
    private readonly score: Score,
  ) {
    this.sideColumns = Int32Array.from(score.columns.sides, ({ column }) => column);
  }

  recordEnd(fight: number, duration: number, lastTick: number): void {
    const { field, score, fighters } = this;
    score.add(FightStat.duration, duration);
    score.countDuration(duration, fight);
    if (field.sidesStanding !== 1) score.add(field.contested ? FightStat.stalemate : FightStat.draw, 1);

    this.winner = NO_WINNER;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      if (fighter.body !== null) fighter.body.rest(lastTick);
      this.recordState(fighter);
    }
    if (this.winner !== NO_WINNER) score.add(this.sideColumns[this.winner] + SideStat.win, 1);
  }

  recordAftermath(lastTick: number): void {
    const { score, fighters } = this;
    let attacks = 0;
    let deaths = 0;
    let members = 0;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      attacks += fighter.attacks;
      this.recordBlows(fighter);
      if (fighter.body === null) continue;
      deaths += this.recordFate(fighter.body, fighter.column, lastTick);
      if (++members < fighter.team.size) continue;
      const cell = score.cellOf(this.sideColumns[fighter.side]);
      score.addAt(cell, SideStat.anyDeath, +(deaths > 0));
      score.addAt(cell, SideStat.allDead, +(deaths === members));
      deaths = members = 0;
    }
    score.add(FightStat.attacks, attacks);
  }

  private recordState(fighter: F): void {
    const { score } = this;
    const { health, body, group } = fighter;
    const cell = score.cellOf(fighter.column);
    score.wounds[group].count(health.toll);
    if (fighter.standing) {
      if (this.field.contested) return;
      this.winner = fighter.side;
      score.addAt(cell, GroupStat.bloodiedWin, +health.bloodied);
    } else if (health.down || !fighter.left) {
      score.addAt(cell, GroupStat.down, 1);
      score.addAt(cell, GroupStat.oneHitDown, +(fighter.felledAtOnce === true));
      if (body !== null) score.addAt(cell, GroupStat.killed, +body.dead);
      score.falls[group].count(fighter.fellAt);
    }
  }

  private recordBlows(fighter: F): void {
    const { score } = this;
    const { attacks, hits, stoppedByHardness, harmlessHits } = fighter;
    const cell = score.cellOf(fighter.column);
    score.addAt(cell, GroupStat.hitsTaken, fighter.hitsTaken);
    score.addAt(cell, GroupStat.damageTaken, fighter.damageTaken);
    if (attacks === 0) return;
    score.addAt(cell, GroupStat.attacks, attacks);
    score.addAt(cell, GroupStat.hits, hits);
    score.addAt(cell, GroupStat.endsInMiss, attacks - hits);
    score.addAt(cell, GroupStat.endsInWound, hits - harmlessHits);
    score.addAt(cell, GroupStat.damageDealt, fighter.damageDealt);
    if (harmlessHits === 0) return;
    score.addAt(cell, GroupStat.endsInHardness, stoppedByHardness);
    score.addAt(cell, GroupStat.endsInNoDamage, harmlessHits - stoppedByHardness);
  }

  /** Returns 1 if she is dead. */
  private recordFate(body: Body, column: number, lastTick: number): number {
    const { score } = this;
    body.catchUp(lastTick);
    const cell = score.cellOf(column);
    if (!body.dead) {
      score.addAt(cell, GroupStat.stillBleeding, +body.bleeding);
      return 0;
    }
    score.addAt(cell, GroupStat.death, 1);
    score.addAt(cell, GroupStat.bledOut, +(body.bledOut === true));
    return 1;
  }
}
