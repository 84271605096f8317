import type { Combatant } from '../game/combatant.js';
import type { PdqRules } from '../game/pdq-rules.js';
import { Flourishes } from './flourishes.js';

/** What one kind of a character's rolls rests on: her attacks, a defence or a trial. */
export class Basis {
  /** By Quality. */
  readonly enters: boolean[];
  readonly flourishes: Flourishes;

  /** @param qualities The places of those that enter it. */
  constructor(
    combatant: Combatant,
    rules: PdqRules,
    readonly qualities: number[],
  ) {
    this.enters = combatant.qualities.map(() => false);
    for (const place of qualities) this.enters[place] = true;
    const names = qualities.map((place) => combatant.qualities[place].name);
    const moves = combatant.specialMoves.filter(({ quality }) => names.includes(quality));
    this.flourishes = new Flourishes(combatant, moves, rules);
  }
}
