import { atLeast, firstSuccess } from '../dice/odds.js';
import { Pools } from '../dice/pools.js';
import { Roll } from '../dice/roll.js';
import { type Combatant, isExtra, isMortal, type WoundLevel } from '../game/combatant.js';
import { recent } from '../game/recent.js';
import { INTERVAL_KEYS, type Interval, type Rules, targetNumberOf } from '../game/rules.js';
import { penaltyOf, type Track } from './track.js';

/** Later than any tick, even when doubled and added to one, and still a small integer. */
export const NEVER = 1 << 28;

/** What `turn` and `action` come to for someone who takes no turns. */
const IDLE_INTERVAL = 5;

export enum Pace {
  timer,
  turn,
  action,
}

/** What it means for a combatant to have so many boxes filled. */
export interface Stage {
  level: WoundLevel;
  penalty: number;
  pace: Pace;
  /** Ticks between losses by the timer, or `NEVER`. */
  interval: number;
  /** The same once the fight is over. */
  restingInterval: number;
  clotDice: number;
  /** She gets a clot roll, whether or not it can succeed unaided. */
  rollsToClot: boolean;
  /** Which of her clot rolls will be the first to succeed. Null if none can. */
  clot: Roll | null;
}

function ticksOf(interval: Interval, stamina: number): number {
  if (typeof interval === 'number') return interval;
  return interval === 'stamina-minutes' ? 60 * Math.max(1, stamina) : NEVER;
}

const firstClot = recent(32, (pools: Pools, dice: number, difficulty: number, horizon: number): Roll | null => {
  const chance = atLeast(pools.odds(dice), difficulty);
  return chance > 0 ? new Roll(firstSuccess(chance, horizon)) : null;
});

/** The bleeding rules, worked out for one combatant. */
export class Bleeding {
  /** The lethal levels at which a hit starts her bleeding. */
  readonly from: number;
  /** By filled boxes. */
  readonly stages: Stage[] = [];
  readonly internal: boolean;
  /** She rolls to clot on every tick, and not only when she loses a level. */
  readonly rollsEachTick: boolean;
  readonly dyingClock: number;

  /** @param horizon The most ticks that anyone can bleed for. */
  constructor(combatant: Combatant, track: Track, rules: Rules, horizon: number) {
    const { enabled, from, intervals, internal, clot } = rules.bleeding;
    const { stamina, resistance } = combatant.traits;
    this.from = enabled ? track.firstBoxAt(from) : NEVER;
    this.internal = internal;
    this.rollsEachTick = clot.every === 'tick';
    this.dyingClock = rules.health.dyingClock === 'never' ? NEVER : rules.health.dyingClock;

    const pools = Pools.at(targetNumberOf(clot.targetNumber, rules), !isExtra(combatant));
    const canClot = clot.who === 'all' || !isMortal(combatant);
    const rolls = new Map<number, Roll | null>();
    // No fight can tell one horizon from a further one, so variants whose limits are near share their rolls.
    const reach = 2 ** Math.ceil(Math.log2(horizon));
    const clotRoll = (dice: number): Roll | null => {
      if (canClot && !rolls.has(dice)) rolls.set(dice, firstClot(pools, dice, clot.difficulty, reach));
      return rolls.get(dice) ?? null;
    };

    const stageOf = (level: WoundLevel, down: boolean): Stage => {
      const interval = intervals[INTERVAL_KEYS[level]];
      const pace = interval === 'turn' ? Pace.turn : interval === 'action' ? Pace.action : Pace.timer;
      const restingInterval = pace === Pace.timer ? ticksOf(interval, stamina) : IDLE_INTERVAL;
      const clotDice = stamina + resistance - (clot.woundPenalty ? penaltyOf(level) : 0);
      return {
        level,
        penalty: penaltyOf(level),
        pace,
        interval: down ? restingInterval : ticksOf(interval, stamina),
        restingInterval,
        clotDice,
        rollsToClot: canClot && (!down || clot.whileDown),
        clot: down && !clot.whileDown ? null : clotRoll(clotDice),
      };
    };

    // Boxes that are alike share a stage, so a long track has no more to fetch than a short one.
    for (let filled = 0; filled <= track.boxes; filled++) {
      const level = track.levelAt(filled);
      const isNew = filled === 0 || filled === track.downAt || level !== track.levelAt(filled - 1);
      this.stages.push(isNew ? stageOf(level, filled >= track.downAt) : this.stages[filled - 1]);
    }
  }
}
