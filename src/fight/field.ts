import type { Luck } from '../dice/luck.js';
import { countBits, exclude, include, lowestBit, memberAfter, wordsFor } from './bits.js';
import { type Fighter, Status } from './fighter.js';

/** Who is standing, and who is attacking whom. There is no map, only a limit on crowding. */
export class Field<F extends Fighter> {
  sidesStanding = 0;
  private readonly sideSizes: Int32Array;
  private readonly standingBySide: Int32Array;
  private readonly enemiesOfSide: Int32Array[];
  /** Those whom nobody may pick. */
  private readonly outOfPlay: Int32Array;
  /** Those with no room for another close attacker. */
  private readonly crowded: Int32Array;
  private readonly choices: Int32Array;

  constructor(
    private readonly fighters: readonly F[],
    sides: number,
    private readonly maxAttackers: number,
    private readonly luck: Luck,
  ) {
    const emptySet = (): Int32Array => new Int32Array(wordsFor(fighters.length));
    this.sideSizes = new Int32Array(sides);
    for (const { side } of fighters) this.sideSizes[side]++;
    this.standingBySide = new Int32Array(sides);
    this.outOfPlay = emptySet();
    this.crowded = emptySet();
    this.choices = emptySet();
    this.enemiesOfSide = Array.from({ length: sides }, (_, side) => {
      const enemies = emptySet();
      for (const fighter of fighters) if (fighter.side !== side) include(enemies, fighter.index);
      return enemies;
    });
  }

  get contested(): boolean {
    return this.sidesStanding > 1;
  }

  standingOn(side: number): number {
    return this.standingBySide[side];
  }

  standingAgainst(side: number): number {
    let count = -this.standingBySide[side];
    for (let other = 0; other < this.standingBySide.length; other++) count += this.standingBySide[other];
    return count;
  }

  hasRoom(target: F, attacker: F): boolean {
    return target.crowd + attacker.room <= this.maxAttackers;
  }

  /** Everyone stands. */
  reset(): void {
    this.sidesStanding = this.sideSizes.length;
    for (let side = 0; side < this.sideSizes.length; side++) this.standingBySide[side] = this.sideSizes[side];
    for (let word = 0; word < this.outOfPlay.length; word++) this.outOfPlay[word] = this.crowded[word] = 0;
  }

  remove(fighter: F, status: Status): void {
    fighter.status = status;
    this.aim(fighter, null);
    include(this.outOfPlay, fighter.index);
    if (--this.standingBySide[fighter.side] === 0) this.sidesStanding--;
  }

  /** She keeps her target while it stands, and then picks another. */
  targetOf(fighter: F): F | null {
    const { target } = fighter;
    return target === null || target.status !== Status.standing ? this.retarget(fighter) : target;
  }

  retarget(fighter: F): F | null {
    const { choices, outOfPlay, crowded } = this;
    const enemies = this.enemiesOfSide[fighter.side];
    let count = 0;
    for (let word = 0; word < choices.length; word++) {
      const open = enemies[word] & ~(outOfPlay[word] | (crowded[word] & -fighter.room));
      choices[word] = open;
      count += countBits(open);
    }
    if (count > 1 && fighter.picks !== 'random' && fighter.picks !== 'first')
      count = this.keepExtremes(fighter.picks === 'weakest' ? 1 : -1);
    const skip = count < 2 || fighter.picks === 'first' ? 0 : this.luck.below(count);
    this.aim(fighter, count === 0 ? null : this.fighters[memberAfter(choices, skip)]);
    return fighter.target;
  }

  /** Narrows the choices to those with the least left to lose, or the most. Returns how many they are. */
  private keepExtremes(sign: number): number {
    const { choices, fighters } = this;
    let [extreme, count, first] = [Infinity, 0, 0];
    for (let word = 0; word < choices.length; word++) {
      for (let open = choices[word]; open !== 0; open &= open - 1) {
        const member = (word << 5) + lowestBit(open);
        const left = sign * fighters[member].health.left;
        if (left > extreme) exclude(choices, member);
        else if (left === extreme) count++;
        else [extreme, count, first] = [left, 1, member];
      }
    }
    choices.fill(0, 0, first >> 5);
    choices[first >> 5] &= -1 << first;
    return count;
  }

  /** Keeps someone from being picked, or lets her be picked again, though she still stands. */
  overlook({ index }: F, overlooked: boolean): void {
    if (overlooked) include(this.outOfPlay, index);
    else exclude(this.outOfPlay, index);
  }

  aim(fighter: F, target: F | null): void {
    const former = fighter.target;
    fighter.target = target;
    if (fighter.room === 0) return;
    if (former !== null && former.crowd-- === this.maxAttackers) exclude(this.crowded, former.index);
    if (target !== null && ++target.crowd === this.maxAttackers) include(this.crowded, target.index);
  }
}
