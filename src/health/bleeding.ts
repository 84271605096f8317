import { atLeast, firstSuccess } from '../dice/odds.js';
import { Pools } from '../dice/pools.js';
import { Roll } from '../dice/roll.js';
import { type Combatant, isExtra, isMortal } from '../game/combatant.js';
import { INTERVAL_KEYS, type Interval, type Rules } from '../game/rules.js';
import { type Track, WORST_PENALTY } from './track.js';

/** Later than any tick, even when doubled and added to one, and still a small integer. */
export const NEVER = 1 << 28;

/** What `turn` and `action` come to for someone who takes no turns. */
const IDLE_INTERVAL = 5;

/** How a combatant bleeds and clots while she is at one wound level. */
export interface Flow {
  /** Ticks between losses while she fights, or `NEVER`. */
  fighting: number;
  /** The same when she is down, or the fight is over. */
  idle: number;
  perTurn: boolean;
  perAction: boolean;
  clotDice: number;
  /** Which of her clot rolls will be the first to succeed. Null if none can. */
  clot: Roll | null;
}

function ticksOf(interval: Interval, stamina: number): number {
  if (typeof interval === 'number') return interval;
  return interval === 'stamina-minutes' ? 60 * Math.max(1, stamina) : NEVER;
}

/** The bleeding rules, worked out for one combatant. */
export class Bleeding {
  /** The lethal levels at which a hit starts her bleeding. */
  readonly from: number;
  readonly flows: Flow[];
  readonly internal: boolean;
  readonly clotsEachTick: boolean;
  readonly clotsWhileDown: boolean;
  readonly dyingClock: number;

  /** @param horizon The most ticks that anyone can bleed for. */
  constructor(combatant: Combatant, track: Track, rules: Rules, horizon: number) {
    const { enabled, from, intervals, internal, clot } = rules.bleeding;
    const { stamina, resistance } = combatant.traits;
    const pools = Pools.at(rules.dice.targetNumber, !isExtra(combatant));
    const canClot = clot.who === 'all' || !isMortal(combatant);

    this.from = enabled ? track.firstBoxAt(from) : NEVER;
    this.internal = internal;
    this.clotsEachTick = clot.every === 'tick';
    this.clotsWhileDown = clot.whileDown;
    this.dyingClock = rules.health.dyingClock === 'never' ? NEVER : rules.health.dyingClock;
    this.flows = INTERVAL_KEYS.map((key, level) => {
      const interval = intervals[key];
      const perTurn = interval === 'turn' || interval === 'action';
      const fighting = ticksOf(interval, stamina);
      const clotDice = stamina + resistance - (clot.woundPenalty ? Math.min(level, WORST_PENALTY) : 0);
      const chance = canClot ? atLeast(pools.odds(clotDice), clot.difficulty) : 0;
      return {
        fighting,
        idle: perTurn ? IDLE_INTERVAL : fighting,
        perTurn,
        perAction: interval === 'action',
        clotDice,
        clot: chance > 0 ? new Roll(firstSuccess(chance, horizon)) : null,
      };
    });
  }
}
