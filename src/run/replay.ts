import type { FightEvent } from '../fight/events.js';
import { fortuneOf } from '../fight/fight.js';
import { scoresFor } from '../fight/score.js';
import type { Variant } from '../game/variant.js';
import { playerOf } from './player.js';

export interface Replay {
  variant: Variant;
  seed: number;
  fight: number;
  /** Events name fighters by their place in this list. */
  fighters: { name: string; combatant: string; side: string }[];
  events: FightEvent[];
}

function fightersOf({ sides }: Variant): Replay['fighters'] {
  const groups = sides.flatMap((side) =>
    side.groups.map(({ combatant, count }) => ({ combatant: combatant.name, count, side: side.name })),
  );
  return groups.flatMap(({ combatant, count, side }) => {
    const hasTwin = groups.some((other) => other.combatant === combatant && other.side !== side);
    return Array.from({ length: count }, (_, i) => ({
      name: `${combatant}${count > 1 ? ` ${i + 1}` : ''}${hasTwin ? ` (${side})` : ''}`,
      combatant,
      side,
    }));
  });
}

/** Plays one fight of a run again, and writes down everything that happens in it. */
export function replayFight(variant: Variant, seed: number, fight: number): Replay {
  const events: FightEvent[] = [];
  const player = playerOf(variant, (scene) => fortuneOf(seed, scene), scoresFor([variant]));
  player.observe((event) => events.push(event));
  player.fill(fight, 1);
  const turn = ({ kind, inUpkeep }: FightEvent): number =>
    kind === 'enter' || kind === 'attune' || kind === 'join-battle' || kind === 'initiative' ? 0 : inUpkeep ? 1 : 2;
  events.sort((a, b) => (a.scene ?? 0) - (b.scene ?? 0) || a.tick - b.tick || turn(a) - turn(b));
  return { variant, seed, fight, fighters: fightersOf(variant), events };
}
