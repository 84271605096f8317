import { Roll } from '../dice/roll.js';
import { type Combatant, isExtra } from '../game/combatant.js';
import { isOwned } from './qualities.js';

/** A flourish is a whole number: the first of her Special Moves to come up, and the points of her stunt. */
export const stuntIn = (flourish: number): number => 3 - (flourish & 3);
export const moveIn = (flourish: number): number => flourish >> 2;

const PLAIN = new Roll([0, 0, 0, 1]);

/** What one kind of a character's rolls rests on: her attacks, a defence or a trial. */
export class Basis {
  /** By Quality. */
  readonly enters: boolean[];
  /** Those of the Qualities in it. */
  readonly specialMoves: { name: string; chance: number; quality: number; borrowed: boolean }[];
  /** She has a stunt or a Special Move for it. */
  readonly showy: boolean;
  /** Those are independent, but one draw settles both. */
  readonly flourishes: Roll;

  /** @param qualities The places of those that enter it. */
  constructor(
    combatant: Combatant,
    readonly qualities: number[],
  ) {
    this.enters = combatant.qualities.map((_, place) => qualities.includes(place));
    this.specialMoves = combatant.specialMoves.flatMap(({ name, chance, quality: owner }) => {
      const quality = combatant.qualities.findIndex((one) => one.name === owner);
      return this.enters[quality] ? [{ name, chance, quality, borrowed: !isOwned(combatant.qualities[quality]) }] : [];
    });

    const [one, two, three] = isExtra(combatant) ? [0, 0, 0] : combatant.stunts;
    const stunts = [three, two, one, Math.max(0, 1 - one - two - three)];
    let noneYet = 1;
    const odds = [...this.specialMoves, { chance: 1 }].flatMap(({ chance }) => {
      const first = noneYet * chance;
      noneYet -= first;
      return stunts.map((stunt) => first * stunt);
    });
    this.showy = one + two + three + this.specialMoves.length > 0;
    this.flourishes = this.showy ? new Roll(odds) : PLAIN;
  }
}
