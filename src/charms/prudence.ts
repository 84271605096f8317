/** The part of sensible play that is the same in both systems. docs/charms.md states these rules. */
import type { Arena, Extension } from '../fight/arena.js';
import type { Fighter } from '../fight/fighter.js';
import type { Adept } from './adept.js';
import { Limit, type Move, Purpose } from './move.js';
import { type Outlook, PARTS } from './outlook.js';
import { Phase } from './phase.js';

// An attack's threat is its expected damage, as a share of the harm that would fell its target.
const WORTH_A_PERFECT = 0.05 * PARTS;
const WORTH_A_PERFECT_ON_AN_EXTRA = 0.2 * PARTS;
const WORTH_MOTES = 0.03 * PARTS;
/** A flurry whose threat comes to this may end the fight. */
const DECISIVE = 0.5 * PARTS;

/** The actions that a fight must promise before she spends one on a Charm. */
export const LONG_FIGHT = 10;
/** How much better than her usual attacks a Charm's must be. */
export const BETTER = 1.25;

/** How freely she spends on an attack of hers. */
export enum Zeal {
  undecided,
  /** Only what costs her nothing. */
  none,
  /** What she can spare. */
  some,
  all,
}

/** What an attack on her is worth. */
export enum Peril {
  undecided,
  nothing,
  motes,
  perfect,
}

export class Prudence implements Extension {
  // She sizes an attack up once in each phase, before she spends anything on it.
  zeal = Zeal.undecided;
  peril = Peril.undecided;
  /** For each side, its enemies who stand and aren't extras. */
  private readonly rivals: number[];

  constructor(private readonly arena: Arena) {
    this.rivals = Array.from({ length: arena.fighters[arena.fighters.length - 1].side + 1 }, () => 0);
  }

  reset(): void {
    const { rivals } = this;
    const { fighters } = this.arena;
    let all = 0;
    for (let side = 0; side < rivals.length; side++) rivals[side] = 0;
    for (let i = 0; i < fighters.length; i++) {
      if (fighters[i].extra === true) continue;
      rivals[fighters[i].side]--;
      all++;
    }
    for (let side = 0; side < rivals.length; side++) rivals[side] += all;
  }

  drop({ extra, side }: Fighter): void {
    if (extra === false)
      for (let other = 0; other < this.rivals.length; other++) if (other !== side) this.rivals[other]--;
  }

  /** A new phase of an attack begins. */
  look(): void {
    this.zeal = Zeal.undecided;
    this.peril = Peril.undecided;
  }

  /** Motes go on extras only when nobody else is left. */
  deserves(foe: Fighter, chooser: Fighter): boolean {
    return foe.standing && (foe.extra === false || this.rivals[chooser.side] === 0);
  }

  /**
   * The attacks that her last enemy can't meet with a perfect defence may end the fight. Nothing is kept back from those.
   * @param left The harm that would fell that enemy.
   */
  private isDecisive(
    attacker: Fighter,
    { charms, reserves }: Adept,
    attacks: number,
    each: Outlook,
    left: number,
  ): boolean {
    if (attacks * each.parts < DECISIVE * left) return false;
    const turned = charms.perfects.length > 0 ? Math.floor(reserves.motes / charms.perfectCost) : 0;
    return (attacks - turned) * each.parts >= DECISIVE * left && this.arena.field.standingAgainst(attacker) === 1;
  }

  /** @param attacks This one, and those of her flurry that are still to come. */
  zealFor(attacker: Adept, target: Adept, attacks: number, outlook: Outlook, left: number): Zeal {
    if (outlook.sure >= left) return Zeal.none;
    if (!this.isWary(attacker)) return Zeal.all;
    return this.isDecisive(attacker.fighter, target, attacks, outlook, left) ? Zeal.all : Zeal.some;
  }

  perilOf(attacker: Fighter, { parts, risked }: Outlook, left: number): Peril {
    if (risked >= left || parts >= left * (attacker.extra === true ? WORTH_A_PERFECT_ON_AN_EXTRA : WORTH_A_PERFECT))
      return Peril.perfect;
    return parts >= left * WORTH_MOTES ? Peril.motes : Peril.nothing;
  }

  /** The steps that she buys of an attack Charm. */
  stepsAt(zeal: Zeal, adept: Adept, move: Move, most: number): number {
    if (zeal === Zeal.all) return most;
    return zeal === Zeal.some ? this.spare(adept, move, most) : adept.free(move, most);
  }

  /** None, if the Charm would bar her perfect defence while anyone but an extra stands against her. */
  spare(adept: Adept, move: Move, most: number): number {
    if (move.limit !== Limit.combo || !this.isWary(adept)) return most;
    return adept.limit.wouldBar(move, adept.charms.perfects[0], adept.reserves.willpower - move.willpower) ? 0 : most;
  }

  /** A perfect soak that is no dearer than this defence can wait to see whether the attack hits. */
  canWait(adept: Adept, move: Move): boolean {
    const struck = adept.charms.on.struck.moves;
    for (let i = 0; i < struck.length; i++) {
      if (struck[i].purpose === Purpose.perfect && struck[i].motes <= move.motes && adept.affordable(struck[i]) > 0)
        return true;
    }
    return false;
  }

  /**
   * Whether a perfect defence is still open to her, at this phase of an attack.
   * @param judged Only one that is left to her judgement counts. Her foe knows her Charms, but not her tactics.
   */
  hasPerfect(adept: Adept, phase: Phase, attack: { suits(move: Move): boolean } | null, judged: boolean): boolean {
    const { perfects, perfectCost, on } = adept.charms;
    if (adept.reserves.motes < perfectCost) return false;
    for (let i = 0; i < perfects.length; i++) {
      const move = perfects[i];
      if ((judged && move.condition !== null) || adept.affordable(move) === 0 || attack?.suits(move) === false)
        continue;
      if (phase === Phase.defense || on.struck.moves.includes(move)) return true;
    }
    return false;
  }

  private isWary({ charms, reserves, fighter }: Adept): boolean {
    return reserves.motes >= charms.perfectCost && this.rivals[fighter.side] > 0;
  }
}
