import type { Influence } from '../charms/influence.js';
import type { Combatant } from '../game/combatant.js';
import type { PdqRules } from '../game/pdq-rules.js';
import { type Flourish, flourishesOf } from './flourishes.js';

/** What one kind of a character's rolls rests on: her attacks, a defence or a trial. */
export class Basis {
  /** By Quality. */
  private readonly enters: boolean[];
  readonly flourishes: Flourish[];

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
    this.flourishes = flourishesOf(combatant, moves, rules);
  }

  /** The shifts and rerolls of a Charm that is attached to a Quality go only to rolls which that Quality enters. */
  admits({ quality, effect }: Influence): boolean {
    return quality < 0 || this.enters[quality] === true || (effect.shifts <= 0 && effect.reroll === false);
  }
}
