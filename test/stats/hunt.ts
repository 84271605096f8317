/** A fight that is simple enough for every one of its figures to be worked out by hand. */
import { scenarioOf } from '../support/scenarios.js';

const PREY = 3;

/**
 * A hunter who can't be hurt swings one die on every tick, at three extras with no defence. Each hit fells one.
 * So the fates of the three are linked, and the number of her attacks varies from fight to fight.
 */
export function hunt(variants, damage = 8) {
  return scenarioOf({
    rules: Object.entries(variants).map(([name, { targetNumber, ticks }]) => ({
      name,
      dice: { attackTargetNumber: targetNumber },
      set: { 'limits.ticks': ticks },
    })),
    combatants: {
      hunter: {
        type: 'solar',
        stats: { joinBattle: 60, attack: 1, damage },
        weapon: { speed: 1 },
        armor: { hardness: 99 },
      },
      prey: { type: 'extra', stats: { joinBattle: 0, attack: 0, dodgeDV: 0, parryDV: 0 }, weapon: { speed: 99 } },
    },
    sides: { a: ['hunter'], b: { prey: PREY } },
    limits: { aftermath: 0 },
  });
}

const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

export function truthOf({ ticks, targetNumber }) {
  const hit = (11 - targetNumber) / 10;
  const hits = (count, swings) => choose(swings, count) * hit ** count * (1 - hit) ** (swings - count);
  const goesOnAfter = (swings) => hits(0, swings) + hits(1, swings) + hits(2, swings);
  const times = Array.from({ length: ticks }, (_, tick) => tick);
  const duration = times.reduce((sum, tick) => sum + goesOnAfter(tick), 0);
  const percentile = (share) => times.find((tick) => 1 - goesOnAfter(tick) >= share) ?? ticks;
  // By Wald's identity. One success is 9 dice and 3 levels, and the two of a 10 are 10 dice and 4 levels.
  const [felled, levels] = [hit * duration, (3 * (hit - 0.1) + 4 * 0.1) * duration];
  return {
    'a.win': 1 - goesOnAfter(ticks),
    stalemate: goesOnAfter(ticks),
    'duration.mean': duration,
    'duration.p10': percentile(0.1),
    'duration.p50': percentile(0.5),
    'duration.p90': percentile(0.9),
    'hunter.hitRate': hit,
    'hunter.damageDealt.mean': levels,
    'prey.down': felled / PREY,
    'prey.damageTaken.mean': levels / PREY,
  };
}
