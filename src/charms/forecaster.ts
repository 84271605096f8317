import type { Fighter } from '../fight/fighter.js';
import type { Effect } from '../game/charm.js';
import { recent } from '../game/recent.js';
import type { Rules } from '../game/rules.js';
import { Blow } from '../health/damage.js';
import type { Outlook } from './outlook.js';

/** Past this, a list is left sparse. */
const DENSE = 1 << 14;

/** How a system works out an outlook, from its dice and two whole numbers of its own choosing. The first is never negative. */
export type Reckoner<F, Dice> = (dice: Dice, blow: Blow, target: F, size: number, edge: number) => Outlook;

/** Outlooks depend on nothing but these, so the scenes of a run and the points of a study share what they work out. */
const outlooksKnown = recent(
  512,
  (_dice: unknown, _blow: string, _targetAndRules: string): (Outlook | undefined)[] => [],
);

export enum Side {
  target,
  attacker,
}

/** What one effect makes of a match-up, by its steps. */
interface Sequels<M> {
  readonly effect: Effect;
  readonly matchups: (M | undefined)[];
  readonly earlier: Sequels<M> | null;
}

/** One kind of blow against one kind of target. Nothing changes its blow: a Charm leads to another match-up. */
export class Matchup<F extends Fighter, Dice> {
  private readonly outlooks: (Outlook | undefined)[];
  private sequels: Sequels<Matchup<F, Dice>> | null = null;

  /** @param earlier The one that was met before it, between the same two groups. */
  constructor(
    private readonly forecaster: Forecaster<F, Dice>,
    private readonly attacker: F,
    private readonly target: F,
    readonly dice: Dice,
    readonly blow: Blow,
    readonly earlier: Matchup<F, Dice> | null,
  ) {
    this.outlooks = forecaster.outlooksFor(dice, blow, target);
  }

  outlook(size: number, edge: number): Outlook {
    // Edges of either sign take turns, and each pair of numbers has its own place along the diagonals.
    const diagonal = (size + ((edge << 1) ^ (edge >> 31))) | 0;
    const at = ((Math.imul(diagonal, diagonal + 1) >>> 1) + size) | 0;
    return this.outlooks[at] ?? this.reckon(at, size, edge);
  }

  /** With so many steps of one side's effect. */
  after(effect: Effect, steps: number, side: Side): Matchup<F, Dice> {
    const at = (steps << 1) | side;
    for (let known = this.sequels; known !== null; known = known.earlier)
      if (known.effect === effect) return known.matchups[at] ?? this.alter(known, at);
    this.sequels = { effect, matchups: [], earlier: this.sequels };
    return this.alter(this.sequels, at);
  }

  private reckon(at: number, size: number, edge: number): Outlook {
    return keep(this.outlooks, at, this.forecaster.reckon(this.dice, this.blow, this.target, size, edge));
  }

  private alter({ effect, matchups }: Sequels<Matchup<F, Dice>>, at: number): Matchup<F, Dice> {
    const blow = this.forecaster.copyOf(this.attacker, this.blow);
    if ((at & 1) === Side.attacker) blow.strengthen(effect, at >> 1);
    else blow.weaken(effect, at >> 1);
    return keep(matchups, at, this.forecaster.between(this.attacker, this.target, this.dice, blow));
  }
}

/** Remembers every outlook that it is asked for, since fights ask for the same few again and again. */
export class Forecaster<F extends Fighter, Dice> {
  private readonly groups: number;
  /** By group: her and the rules, as text. */
  private readonly targets: string[] = [];
  /** For each two groups, the latest with a blow that Charms haven't altered, and then with one that they have. */
  private readonly matchups: (Matchup<F, Dice> | undefined)[] = [];

  constructor(
    fighters: readonly F[],
    private readonly rules: Rules,
    readonly reckon: Reckoner<F, Dice>,
  ) {
    this.groups = fighters[fighters.length - 1].group + 1;
  }

  of(attacker: F, target: F, dice: Dice, blow: Blow, size: number, edge: number): Outlook {
    return this.between(attacker, target, dice, blow).outlook(size, edge);
  }

  between(attacker: F, target: F, dice: Dice, blow: Blow): Matchup<F, Dice> {
    const at = 2 * (attacker.group * this.groups + target.group) + +(blow.altered === true);
    const latest = this.matchups[at] ?? null;
    for (let known = latest; known !== null; known = known.earlier) {
      if (known.dice === dice && (blow.altered === false || known.blow.equals(blow))) return known;
    }
    const own = blow.altered ? this.copyOf(attacker, blow) : attacker.blow;
    return keep(this.matchups, at, new Matchup(this, attacker, target, dice, own, latest));
  }

  outlooksFor(dice: Dice, blow: Blow, { group, combatant }: F): (Outlook | undefined)[] {
    this.targets[group] ??= JSON.stringify([combatant, this.rules]);
    // The rules say which pools it rolls.
    return outlooksKnown(dice, JSON.stringify({ ...blow, pools: null }), this.targets[group]);
  }

  copyOf({ combatant }: F, blow: Blow): Blow {
    const copy = new Blow(combatant, this.rules);
    copy.copy(blow);
    return copy;
  }
}

/** A list with no holes is quicker to read. */
export function keep<T>(list: (T | undefined)[], at: number, item: T): T {
  while (list.length < Math.min(at, DENSE)) list.push(undefined);
  list[at] = item;
  return item;
}
