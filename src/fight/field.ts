import type { Luck } from '../dice/luck.js';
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
    let count = 0;
    for (let i = 0; i < fronts.length; i++) {
      const front = fronts[i];
      front.choices = front.enemies & ~(front.squad.outOfPlay | (front.squad.crowded & -fighter.room));
      count += countBits(front.choices);
    }
    if (count > 1 && fighter.picks !== 'random' && fighter.picks !== 'first')
      count = this.keepExtremes(fronts, fighter.picks === 'weakest' ? 1 : -1);
    const skip = count < 2 || fighter.picks === 'first' ? 0 : this.luck.below(count);
    const target = count === 0 ? null : this.choiceAfter(fronts, skip);
    this.aim(fighter, target);
    return target;
  }

  /** The choice that has `skip` others before it. There must be one. */
  private choiceAfter(fronts: Front[], skip: number): F {
    let left = skip;
    let at = 0;
    for (; at < fronts.length - 1 && left >= countBits(fronts[at].choices); at++) left -= countBits(fronts[at].choices);
    const { squad, choices } = fronts[at];
    return this.fighters[squad.first + bitAfter(choices, left)];
  }

  /** Narrows the choices to those with the least left to lose, or the most. Returns how many they are. */
  private keepExtremes(fronts: Front[], sign: number): number {
    let [extreme, count, from] = [Infinity, 0, 0];
    for (let at = 0; at < fronts.length; at++) {
      const front = fronts[at];
      let kept = 0;
      for (let open = front.choices; open !== 0; open &= open - 1) {
        const { health, bit } = this.fighters[front.squad.first + lowestBit(open)];
        const left = sign * health.left;
        if (left > extreme) continue;
        if (left < extreme) [extreme, count, kept, from] = [left, 0, 0, at];
        kept |= bit;
        count++;
      }
      front.choices = kept;
    }
    for (let at = 0; at < from; at++) fronts[at].choices = 0;
    return count;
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
