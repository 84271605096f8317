import type { Luck } from '../dice/luck.js';
import { countBits, exclude, include, memberAfter, wordsFor } from './bits.js';
import { type Fighter, NOBODY } from './fighter.js';

/** Who is standing, and who is attacking whom. There is no map, only a limit on crowding. */
export class Field {
  sidesStanding = 0;
  private readonly standingBySide: Int32Array;
  private readonly enemiesOfSide: Int32Array[];
  /** Those whom an attacker may pick, if there is room. */
  private readonly inPlay: Int32Array;
  private readonly crowded: Int32Array;
  private readonly choices: Int32Array;

  constructor(
    private readonly fighters: readonly Fighter[],
    sides: number,
    private readonly maxAttackers: number,
    private readonly luck: Luck,
  ) {
    const emptySet = (): Int32Array => new Int32Array(wordsFor(fighters.length));
    this.standingBySide = new Int32Array(sides);
    this.inPlay = emptySet();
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

  isStanding(side: number): boolean {
    return this.standingBySide[side] > 0;
  }

  clear(): void {
    this.sidesStanding = 0;
    for (let side = 0; side < this.standingBySide.length; side++) this.standingBySide[side] = 0;
    for (let word = 0; word < this.inPlay.length; word++) this.inPlay[word] = this.crowded[word] = 0;
  }

  enter(fighter: Fighter): void {
    fighter.standing = true;
    fighter.target = NOBODY;
    fighter.crowd = 0;
    include(this.inPlay, fighter.index);
    if (this.standingBySide[fighter.side]++ === 0) this.sidesStanding++;
  }

  fall(fighter: Fighter): void {
    fighter.standing = false;
    this.aim(fighter, NOBODY);
    exclude(this.inPlay, fighter.index);
    if (--this.standingBySide[fighter.side] === 0) this.sidesStanding--;
  }

  /** She keeps her target while it stands, and then picks another. */
  targetOf(fighter: Fighter): number {
    const { target } = fighter;
    return target !== NOBODY && this.fighters[target].standing ? target : this.retarget(fighter);
  }

  retarget(fighter: Fighter): number {
    const { choices, inPlay, crowded } = this;
    const enemies = this.enemiesOfSide[fighter.side];
    let count = 0;
    for (let word = 0; word < choices.length; word++) {
      choices[word] = enemies[word] & inPlay[word] & (fighter.close ? ~crowded[word] : ~0);
      count += countBits(choices[word]);
    }
    const skip = fighter.picksFirst || count < 2 ? 0 : this.luck.below(count);
    this.aim(fighter, count === 0 ? NOBODY : memberAfter(choices, skip));
    return fighter.target;
  }

  /** Keeps someone from being picked, or lets her be picked again, though she still stands. */
  overlook(index: number, overlooked: boolean): void {
    if (overlooked) exclude(this.inPlay, index);
    else include(this.inPlay, index);
  }

  private aim(fighter: Fighter, target: number): void {
    if (fighter.close) {
      if (fighter.target !== NOBODY) {
        this.fighters[fighter.target].crowd--;
        exclude(this.crowded, fighter.target);
      }
      if (target !== NOBODY && ++this.fighters[target].crowd === this.maxAttackers) include(this.crowded, target);
    }
    fighter.target = target;
  }
}
