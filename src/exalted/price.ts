/** Sensible play under Exalted: what a mote is worth to her. docs/charms.md states these rules. */
import { PARTS } from '../charms/outlook.js';
import type { ExaltedFighter } from './fighter.js';
import type { ExaltedForecaster } from './forecast.js';

/** Harm counts as a share of the levels that its victim has left, but of no more than these: early wounds slow her. */
const HORIZON = 15;
/** The share of her motes that she spends must buy this much of that share of harm. */
const THRIFT = { savingUp: PARTS / 2, otherwise: PARTS / 4 };
/** She counts so many motes more than she has, since her last few are no use to her dead. */
const SLACK = 10;
/** A mote is worth at least this much of what her best defence would save with it. */
const OF_BEST_DEFENSE = 0.7;
/** A point of Willpower counts as so many motes. */
export const WILLPOWER = 4;
/** What a damage die deals. */
const DIE = 0.4 * PARTS;
/** She expects so many Charm dice from a foe who has motes to put into her attacks. */
const FEARED_DICE = 4;

/** The levels that harm to her is a share of. */
export const stakeOf = (left: number): number => (left >= HORIZON ? HORIZON : Math.max(1, left));

/** What one fighter's motes are worth. */
export class Price {
  private readonly thrift: number;
  /** What she counts on a mote to save, by removing damage dice. */
  private readonly bySoak: number;
  /** The same by her best defence, against the latest attack that she feared. */
  private saved = 0;
  private fearedPool = -1;
  private fearedGroup = -1;

  constructor(
    private readonly her: ExaltedFighter,
    private readonly forecaster: ExaltedForecaster,
  ) {
    this.thrift = (her.adept.charms.savesUp ? THRIFT.savingUp : THRIFT.otherwise) | 0;
    this.bySoak = her.adept.charms.soaksWell ? (OF_BEST_DEFENSE * DIE) | 0 : 0;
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

  private byBest(foe: ExaltedFighter): number {
    const dice = foe.adept.canOrderFrom(foe.adept.charms.paidAttacks) ? FEARED_DICE : 0;
    const pool = Math.max(0, foe.pool - foe.body.penalty + dice);
    if (pool !== this.fearedPool || foe.group !== this.fearedGroup) this.fear(foe, pool);
    return this.saved;
  }

  private fear(foe: ExaltedFighter, pool: number): void {
    const { her } = this;
    const { parts } = this.forecaster.usual(foe, her).outlook(pool, her.dvAgainst(foe.blunt, 0));
    const [{ motes, willpower }] = her.adept.charms.perfects;
    const byPerfect = motes === 0 ? 0 : (OF_BEST_DEFENSE * parts) / (motes + WILLPOWER * willpower);
    this.saved = Math.max(this.bySoak, byPerfect | 0);
    this.fearedPool = pool;
    this.fearedGroup = foe.group;
  }
}
