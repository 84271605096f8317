import type { Fighter } from '../fight/fighter.js';
import type { Rules } from '../game/rules.js';
import { Blow } from '../health/damage.js';
import type { Outlook } from './outlook.js';

/** Past this, a list is left sparse. */
const DENSE = 1 << 14;

/** How a system works out an outlook, from its dice and two whole numbers of its own choosing. The first is never negative. */
export type Reckoner<F, Dice> = (dice: Dice, blow: Blow, target: F, size: number, edge: number) => Outlook;

/** One kind of blow against one kind of target. */
interface Matchup<Dice> {
  readonly dice: Dice;
  readonly blow: Blow;
  readonly outlooks: (Outlook | undefined)[];
  /** The one that was met before it, between the same two groups. */
  readonly earlier: Matchup<Dice> | null;
}

/** Remembers every outlook that it is asked for, since fights ask for the same few again and again. */
export class Forecaster<F extends Fighter, Dice> {
  private readonly groups: number;
  /** For each two groups, the latest with a blow that Charms haven't altered, and then with one that they have. */
  private readonly matchups: (Matchup<Dice> | undefined)[] = [];

  constructor(
    fighters: readonly F[],
    private readonly rules: Rules,
    private readonly reckon: Reckoner<F, Dice>,
  ) {
    this.groups = fighters[fighters.length - 1].group + 1;
  }

  of(attacker: F, target: F, dice: Dice, blow: Blow, size: number, edge: number): Outlook {
    const matchup = this.matchupOf(attacker, target, dice, blow);
    // Edges of either sign take turns, and each pair of numbers has its own place along the diagonals.
    const diagonal = size + ((edge << 1) ^ (edge >> 31));
    const at = ((diagonal * (diagonal + 1)) >>> 1) + size;
    return matchup.outlooks[at] ?? keep(matchup.outlooks, at, this.reckon(dice, matchup.blow, target, size, edge));
  }

  private matchupOf(attacker: F, target: F, dice: Dice, blow: Blow): Matchup<Dice> {
    const at = 2 * (attacker.group * this.groups + target.group) + +(blow.altered === true);
    const latest = this.matchups[at] ?? null;
    for (let known = latest; known !== null; known = known.earlier) {
      if (known.dice === dice && (blow.altered === false || known.blow.equals(blow))) return known;
    }
    const copy = new Blow(attacker.combatant, this.rules);
    copy.copy(blow);
    return keep(this.matchups, at, { dice, blow: copy, outlooks: [], earlier: latest });
  }
}

/** A list with no holes is quicker to read. */
function keep<T>(list: (T | undefined)[], at: number, item: T): T {
  while (list.length < Math.min(at, DENSE)) list.push(undefined);
  list[at] = item;
  return item;
}
