/** Sensible play under Exalted: what a mote is worth to her. docs/charms.md states these rules. */

import type { Adept } from '../charms/adept.js';
import type { Move } from '../charms/move.js';
import { PARTS } from '../charms/outlook.js';
import { stakeInPaying, stakeOf } from '../charms/prospects.js';
import type { ExaltedFighter } from './fighter.js';
import type { ExaltedForecaster } from './forecast.js';

/** The share of her motes that she spends must buy this much of that share of harm. */
const THRIFT = { savingUp: PARTS / 2, otherwise: PARTS / 4 };
/** She counts so many motes more than she has, since her last few are no use to her dead. */
const SLACK = 10;
/** A mote is worth at least this much of what her best defence would save with it. */
const OF_BEST_DEFENSE = 0.7;
/** A mote that she invests must buy this much of what one more die would deal. */
const OF_A_DIE = 0.8;
/** A point of Willpower counts as so many motes. */
const WILLPOWER = 4;
/** What a damage die deals. */
const DIE = 0.4 * PARTS;
/** She expects so many Charm dice from a foe who has motes to put into her attacks. */
const FEARED_DICE = 4;

/** Her attack pool, with the Charm dice that are to be expected of her. */
export function fearedPoolOf({ adept, pool, body }: ExaltedFighter): number {
  return Math.max(0, pool - body.penalty + (adept.canOrderFrom(adept.charms.paidAttacks) ? FEARED_DICE : 0));
}

const inMotes = ({ motes, willpower }: Move): number => motes + WILLPOWER * willpower;

/** The motes and Willpower that so many steps cost her, all as motes. */
export const motesFor = (adept: Adept, move: Move, steps: number): number =>
  adept.priceOf(move, steps) + WILLPOWER * move.willpower;

/** The health that they cost her, as harm where so many levels are at stake. */
export function healthFor({ fighter }: Adept, move: Move, steps: number, stake: number): number {
  const levels = move.health * steps;
  return ((levels * PARTS * stake) / stakeInPaying(fighter.health.left, levels)) | 0;
}

/** What one fighter's motes are worth. */
export class Price {
  private readonly thrift: number;
  /** Only one of her Charms costs motes or Willpower. */
  private readonly hasOneUse: boolean;
  /** What she counts on a mote to save, by removing damage dice. */
  private readonly bySoak: number;
  /** What her cheapest perfect defence costs. If it takes no motes, no number of them will buy it. */
  private readonly perfectCost: number;
  /** The same by her best defence, against the latest attack that she feared. */
  private saved = 0;
  private fearedPool = -1;
  private fearedGroup = -1;

  constructor(
    private readonly her: ExaltedFighter,
    private readonly forecaster: ExaltedForecaster,
  ) {
    this.thrift = (her.adept.charms.savesUp ? THRIFT.savingUp : THRIFT.otherwise) | 0;
    this.hasOneUse = her.adept.charms.moves.filter(({ motes, willpower }) => motes + willpower > 0).length === 1;
    this.bySoak = her.adept.charms.soaksWell ? (OF_BEST_DEFENSE * DIE) | 0 : 0;
    const [cheapest] = her.adept.charms.perfects.toSorted((a, b) => inMotes(a) - inMotes(b));
    this.perfectCost = cheapest?.motes > 0 ? inMotes(cheapest) : Infinity;
  }

  /** The harm, in `PARTS`, that each of her motes must deal or save, where so many levels are at stake. */
  against(foe: ExaltedFighter, stake: number): number {
    const { adept, body } = this.her;
    const { charms, reserves } = adept;
    const spare = Math.max(0, reserves.motes - Math.imul(charms.setAside, reserves.willpower));
    const scarcity = (Math.imul(this.thrift, stake) / (spare + SLACK)) | 0;
    const saved = adept.hasMotesForPerfect ? this.byBest(foe) : this.bySoak;
    return saved === 0 ? scarcity : Math.max(scarcity, (Math.imul(saved, stake) / stakeOf(body.left)) | 0);
  }

  /** The same, for a Charm that pays back later. Its motes would have bought dice, unless she has plenty for both. */
  toInvest(foe: ExaltedFighter, stake: number): number {
    const { charms, reserves } = this.her.adept;
    if (this.hasOneUse === true) return 0;
    const price = this.against(foe, stake);
    if (charms.boosts.empty === true) return price;
    const matchup = this.forecaster.usual(this.her, foe);
    const pool = fearedPoolOf(this.her);
    const dv = foe.dvAgainst(this.her.blunt, foe.flurry + foe.body.penalty);
    const die = matchup.outlook(pool + 1, dv).parts - matchup.outlook(pool, dv).parts;
    return Math.max(
      price,
      (stake * Math.min((OF_A_DIE * die) / stakeOf(foe.body.left), PARTS / (reserves.motes + SLACK))) | 0,
    );
  }

  private byBest(foe: ExaltedFighter): number {
    const pool = fearedPoolOf(foe);
    if (pool !== this.fearedPool || foe.group !== this.fearedGroup) this.fear(foe, pool);
    return this.saved;
  }

  private fear(foe: ExaltedFighter, pool: number): void {
    const { her } = this;
    const { parts } = this.forecaster.usual(foe, her).outlook(pool, her.dvAgainst(foe.blunt, 0));
    this.saved = Math.max(this.bySoak, ((OF_BEST_DEFENSE * parts) / this.perfectCost) | 0);
    this.fearedPool = pool;
    this.fearedGroup = foe.group;
  }
}
