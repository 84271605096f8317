import { DRAWS } from '../dice/luck.js';
import type { PdqFighter } from './fighter.js';

/** What one kind of a fighter's rolls rests on: her attacks, a defence or a trial. */
export class Basis {
  /** By Quality. */
  readonly enters: boolean[];
  /** Those of the Qualities in it. Each applies on the draws below its own. */
  readonly specialMoves: { name: string; quality: number; borrowed: boolean; draws: number }[];

  /** @param qualities The places of those that enter it. */
  constructor(
    readonly fighter: PdqFighter,
    readonly qualities: number[],
  ) {
    const { combatant, ranks } = fighter;
    this.enters = combatant.qualities.map((_, place) => qualities.includes(place));
    this.specialMoves = combatant.specialMoves
      .map(({ name, quality, chance }) => {
        const place = combatant.qualities.findIndex((one) => one.name === quality);
        const borrowed = ranks.mods.sheet.borrowed.includes(place);
        return { name, quality: place, borrowed, draws: Math.round(chance * DRAWS) | 0 };
      })
      .filter(({ quality }) => this.enters[quality]);
  }
}
