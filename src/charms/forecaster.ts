import type { Fighter } from '../fight/fighter.js';
import type { Rules } from '../game/rules.js';
import { Blow } from '../health/damage.js';
import type { Outlook } from './outlook.js';

/** Past this, a list of outlooks is left sparse. */
const DENSE = 1 << 14;

/** How a system works out an outlook, from its dice and two whole numbers of its own choosing. The first is never negative. */
export type Reckoner<F, Dice> = (dice: Dice, blow: Blow, target: F, size: number, edge: number) => Outlook;

/** One kind of blow against one kind of target. */
interface Matchup<Dice> {
  readonly dice: Dice;
  readonly blow: Blow;
  readonly outlooks: (Outlook | undefined)[];
}

/** Remembers every outlook that it is asked for, since fights ask for the same few again and again. */
export class Forecaster<F extends Fighter, Dice> {
  /** By the attacker's group, and then the target's. */
  private readonly matchups: Matchup<Dice>[][][];

  constructor(
    fighters: readonly F[],
    private readonly rules: Rules,
    private readonly reckon: Reckoner<F, Dice>,
  ) {
    this.matchups = Array.from({ length: fighters[fighters.length - 1].group + 1 }, () => []);
  }

  of(attacker: F, target: F, dice: Dice, blow: Blow, size: number, edge: number): Outlook {
    const matchup = this.matchupOf(attacker, target, dice, blow);
    // Edges of either sign take turns, and each pair of numbers has its own place along the diagonals.
    const diagonal = size + ((edge << 1) ^ (edge >> 31));
    const at = ((diagonal * (diagonal + 1)) >>> 1) + size;
    return matchup.outlooks[at] ?? this.learn(matchup, at, this.reckon(dice, matchup.blow, target, size, edge));
  }

  private matchupOf(attacker: F, target: F, dice: Dice, blow: Blow): Matchup<Dice> {
    const known = this.matchups[attacker.group][target.group];
    for (let i = 0; known !== undefined && i < known.length; i++) {
      if (known[i].dice === dice && known[i].blow.equals(blow)) return known[i];
    }
    return this.introduce(attacker, target, dice, blow);
  }

  private introduce(attacker: F, target: F, dice: Dice, blow: Blow): Matchup<Dice> {
    const matchup = { dice, blow: new Blow(attacker.combatant, this.rules), outlooks: [] };
    matchup.blow.copy(blow);
    this.matchups[attacker.group][target.group] ??= [];
    this.matchups[attacker.group][target.group].push(matchup);
    return matchup;
  }

  private learn({ outlooks }: Matchup<Dice>, at: number, outlook: Outlook): Outlook {
    while (outlooks.length < Math.min(at, DENSE)) outlooks.push(undefined);
    outlooks[at] = outlook;
    return outlook;
  }
}
