/** Sensible play under Exalted: what a mote is worth to her. docs/charms.md states these rules. */
import { PARTS } from '../charms/outlook.js';
import { atLeastZero, larger, smaller } from '../dice/arithmetic.js';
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
/** What a damage die deals. */
const DIE = 0.4 * PARTS;
/** She expects so many Charm dice from a foe who has motes to put into her attacks. */
const FEARED_DICE = 4;

/** The levels that harm to her is a share of. */
export const stakeOf = (left: number): number => smaller(HORIZON, larger(1, left));

export class Prices {
  constructor(private readonly forecaster: ExaltedForecaster) {}

  /** The harm, in `PARTS`, that each of her motes must deal or save, where so many levels are at stake. */
  of(her: ExaltedFighter, foe: ExaltedFighter, stake: number): number {
    const { charms, reserves } = her.adept;
    const spare = atLeastZero(reserves.motes - charms.setAside * reserves.willpower);
    const scarcity = (((charms.savesUp === true ? THRIFT.savingUp : THRIFT.otherwise) * stake) / (spare + SLACK)) | 0;
    if (charms.savesUp === false) return scarcity;
    const perfect = reserves.motes < charms.perfectCost ? 0 : this.feared(foe, her) / larger(1, charms.perfectCost);
    const saved = OF_BEST_DEFENSE * Math.max(perfect, DIE * charms.soakPerMote);
    return larger(scarcity, ((saved * stake) / stakeOf(her.body.left)) | 0);
  }

  private feared(foe: ExaltedFighter, her: ExaltedFighter): number {
    const dice = foe.adept.canOrderFrom(foe.adept.charms.paidAttacks) ? FEARED_DICE : 0;
    const pool = atLeastZero(foe.pool - foe.body.penalty + dice);
    const dv = her.dvAgainst(foe.blunt, 0);
    return this.forecaster.of(foe, her, foe.attackPools, foe.blow, pool, dv).parts;
  }
}
