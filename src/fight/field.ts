import type { Luck } from '../dice/luck.js';
import { NEVER } from '../health/bleeding.js';
import { bitAfter, countBits, lowestBit } from './bits.js';
import { type Fighter, Status } from './fighter.js';
import type { Formation, Front, Squad, Team } from './formation.js';

/** Who is standing, and who is attacking whom. There is no map, only a limit on crowding. */
export class Field<F extends Fighter> {
  sidesStanding = 0;
  private standing = 0;
  private readonly teams: Team[];
  private readonly squads: Squad[];

  constructor(
    private readonly fighters: readonly F[],
    { teams, squads }: Formation,
    private readonly maxAttackers: number,
    private readonly luck: Luck,
  ) {
    this.teams = teams;
    this.squads = squads;
  }

  get contested(): boolean {
    return this.sidesStanding > 1;
  }

  standingOn(side: number): number {
    return this.teams[side].standing;
  }

  standingAgainst({ team }: Fighter): number {
    return this.standing - team.standing;
  }

  hasRoom(target: F, attacker: F): boolean {
    return target.crowd + attacker.room <= this.maxAttackers;
  }

  /** Everyone stands. */
  reset(): void {
    const { teams, squads } = this;
    this.sidesStanding = teams.length;
    this.standing = this.fighters.length;
    for (let i = 0; i < teams.length; i++) teams[i].standing = teams[i].size;
    for (let i = 0; i < squads.length; i++) squads[i].outOfPlay = squads[i].crowded = 0;
  }

  remove(fighter: F, status: Status): void {
    fighter.status = status;
    this.aim(fighter, null);
    this.overlook(fighter, true);
    this.standing--;
    if (--fighter.team.standing === 0) this.sidesStanding--;
  }

  /** She keeps her target while it stands, and then picks another. */
  targetOf(fighter: F): F | null {
    const { target } = fighter;
    return target === null || target.status !== Status.standing ? this.retarget(fighter) : target;
  }

  retarget(fighter: F): F | null {
    const { fronts } = fighter.team;
    const { leaning } = fighter;
    let extreme = NEVER;
    let count = 0;
    for (let i = 0; i < fronts.length; i++) {
      const front = fronts[i];
      const { squad } = front;
      let choices = front.enemies & ~(squad.outOfPlay | (squad.crowded & -fighter.room));
      if (leaning !== 0 && choices !== 0) {
        const ranking = this.rank(squad, choices, leaning);
        // Those counted so far are outdone.
        if (ranking.extreme < extreme) count = 0;
        extreme = Math.min(extreme, ranking.extreme);
        choices = ranking.extreme === extreme ? ranking.those : 0;
      }
      front.choices = choices;
      front.earlier = count;
      if (choices !== 0) count += countBits(choices);
    }
    const skip = count < 2 || fighter.picksFirst === true ? 0 : this.luck.below(count);
    const target = count === 0 ? null : this.choiceAfter(fronts, skip);
    this.aim(fighter, target);
    return target;
  }

  /** The choice that has `skip` others before it. There must be one. */
  private choiceAfter(fronts: Front[], skip: number): F {
    let at = fronts.length - 1;
    while (fronts[at].earlier > skip) at--;
    const { squad, choices, earlier } = fronts[at];
    return this.fighters[squad.first + bitAfter(choices, skip - earlier)];
  }

  /** Those of these choices who have the least left to lose, or with a sign of −1 the most. */
  private rank({ first, ranking }: Squad, choices: number, sign: number): Squad['ranking'] {
    if (ranking.among === choices && ranking.sign === sign) return ranking;
    ranking.among = choices;
    ranking.sign = sign;
    ranking.extreme = NEVER;
    for (let open = choices; open !== 0; open &= open - 1) {
      const { health, bit } = this.fighters[first + lowestBit(open)];
      const left = Math.imul(sign, health.left);
      if (left > ranking.extreme) continue;
      ranking.those = left < ranking.extreme ? bit : ranking.those | bit;
      ranking.extreme = left;
    }
    return ranking;
  }

  /** What she has left may have changed. */
  rerank({ squad }: F): void {
    squad.ranking.among = 0;
  }

  /** Keeps someone from being picked, or lets her be picked again, though she still stands. */
  overlook({ squad, bit }: F, overlooked: boolean): void {
    if (overlooked) squad.outOfPlay |= bit;
    else squad.outOfPlay &= ~bit;
  }

  aim(fighter: F, target: F | null): void {
    const former = fighter.target;
    fighter.target = target;
    if (fighter.room === 0) return;
    if (former !== null && former.crowd-- === this.maxAttackers) former.squad.crowded &= ~former.bit;
    if (target !== null && ++target.crowd === this.maxAttackers) target.squad.crowded |= target.bit;
  }
}
