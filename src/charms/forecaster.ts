import type { Fighter } from '../fight/fighter.js';
import { seldom } from '../fight/seldom.js';
import type { Effect } from '../game/charm.js';
import { recent } from '../game/recent.js';
import type { Rules } from '../game/rules.js';
import { Blow } from '../health/damage.js';
import { Memo } from './memo.js';
import type { Outlook } from './outlook.js';

/** How a system works out an outlook, from its dice and two whole numbers of its own choosing. The first is never negative. */
export type Reckoner<F, Dice> = (dice: Dice, blow: Blow, target: F, size: number, edge: number) => Outlook;

/** Outlooks depend on nothing but these, so the scenes of a run and the points of a study share what they work out. */
const outlooksKnown = recent(512, (_dice: unknown, _blow: string, _targetAndRules: string) => new Memo<Outlook>());

export enum Side {
  target,
  attacker,
}

/** So many steps of one side's effect change the blow. */
export function alterBlow(blow: Blow, effect: Effect, steps: number, side: Side): void {
  if (side === Side.attacker) blow.strengthen(effect, steps);
  else blow.weaken(effect, steps);
}

/** What one effect makes of a match-up, by its steps. */
interface Sequels<M extends object> {
  readonly effect: Effect;
  readonly matchups: Memo<M>;
  readonly earlier: Sequels<M> | null;
}

/** One kind of blow against one kind of target. Nothing changes its blow: a Charm leads to another match-up. */
export class Matchup<F extends Fighter, Dice> {
  private readonly outlooks: Memo<Outlook>;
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
    return this.outlooks.at(at) ?? this.reckon(at, size, edge);
  }

  /** With so many steps of one side's effect. */
  after(effect: Effect, steps: number, side: Side): Matchup<F, Dice> {
    const at = (steps << 1) | side;
    for (let known = this.sequels; known !== null; known = known.earlier)
      if (known.effect === effect) return known.matchups.at(at) ?? this.alter(known, at);
    this.sequels = { effect, matchups: new Memo(), earlier: this.sequels };
    return this.alter(this.sequels, at);
  }

  private reckon(at: number, size: number, edge: number): Outlook {
    return this.outlooks.keep(at, this.forecaster.reckon(this.dice, this.blow, this.target, size, edge));
  }

  private alter({ effect, matchups }: Sequels<Matchup<F, Dice>>, at: number): Matchup<F, Dice> {
    return matchups.keep(at, this.altered(effect, at >> 1, at & 1));
  }

  private readonly altered = seldom((effect: Effect, steps: number, side: Side): Matchup<F, Dice> => {
    const blow = this.forecaster.copyOf(this.attacker, this.blow);
    alterBlow(blow, effect, steps, side);
    return this.forecaster.between(this.attacker, this.target, this.dice, blow);
  });
}

/** Remembers every outlook that it is asked for, since fights ask for the same few again and again. */
export class Forecaster<F extends Fighter, Dice> {
  readonly reckon: Reckoner<F, Dice>;
  private readonly groups: number;
  /** By group: her and the rules, as text. */
  private readonly targets: string[] = [];
  /** For each two groups, the latest with a blow that Charms haven't altered, and then with one that they have. */
  private readonly matchups = new Memo<Matchup<F, Dice>>();

  constructor(
    fighters: readonly F[],
    private readonly rules: Rules,
    reckon: Reckoner<F, Dice>,
  ) {
    this.reckon = seldom(reckon);
    this.groups = fighters[fighters.length - 1].group + 1;
  }

  of(attacker: F, target: F, dice: Dice, blow: Blow, size: number, edge: number): Outlook {
    return this.between(attacker, target, dice, blow).outlook(size, edge);
  }

  between(attacker: F, target: F, dice: Dice, blow: Blow): Matchup<F, Dice> {
    const at = 2 * (attacker.group * this.groups + target.group) + +(blow.altered === true);
    const latest = this.matchups.at(at);
    for (let known = latest; known !== null; known = known.earlier) {
      if (known.dice === dice && (blow.altered === false || known.blow.equals(blow))) return known;
    }
    return this.matchups.keep(at, this.meet(attacker, target, dice, blow, latest));
  }

  private readonly meet = seldom((attacker: F, target: F, dice: Dice, blow: Blow, earlier: Matchup<F, Dice> | null) => {
    const own = blow.altered ? this.copyOf(attacker, blow) : attacker.blow;
    return new Matchup(this, attacker, target, dice, own, earlier);
  });

  outlooksFor(dice: Dice, blow: Blow, { group, combatant }: F): Memo<Outlook> {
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
