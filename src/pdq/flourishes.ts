import { DRAW_BITS, DRAWS } from '../dice/luck.js';
import { certainly, followedBy, type Odds, sumOf } from '../dice/odds.js';
import type { Term } from '../fight/events.js';
import { type Combatant, type SpecialMove, stuntsOf } from '../game/combatant.js';
import type { PdqRules } from '../game/pdq-rules.js';

/** Her stunt on one roll, and the Special Moves that count in it. */
export interface Flourish {
  /** Its points, or 0. */
  readonly stunt: number;
  readonly shifts: number;
  /** What it adds to the cap on her Charms. */
  readonly leeway: number;
  /** Where the shifts come from. */
  readonly causes: Term[];
  /** From this draw on, it is the next. */
  readonly until: number;
  next: Flourish | null;
}

/** A `Roll` would do, but its guide is too large to stay in the processor's cache for every fighter and kind of roll. */
const GUIDE_BITS = 6;

/** Each way that her moves can come up: the first that applies, and how many count. */
function waysOf(moves: SpecialMove[], most: number): { name: string; count: number; chance: number }[] {
  // For each move, the odds of how many of those after it count beside it.
  const further: Odds[] = [];
  moves.reduceRight((later, { chance }, i) => {
    further[i] = later;
    return followedBy(sumOf(later, [1 - chance, chance]), (count) => certainly(Math.min(count, most - 1)));
  }, certainly(0));

  let noneYet = 1;
  const ways = moves.flatMap(({ name, chance }, i) => {
    const first = noneYet * chance;
    noneYet -= first;
    return further[i].map((share, more) => ({
      name: more === 0 ? name : `${name} and ${more} more`,
      count: 1 + more,
      chance: first * share,
    }));
  });
  return [...ways, { name: '', count: 0, chance: noneYet }];
}

/**
 * Stunts and Special Moves come up independently, but one draw settles them all. This gives the flourish with which each
 * slice of the draws begins.
 * @param moves Those that may apply to this kind of roll.
 */
export function flourishesOf(
  combatant: Combatant,
  moves: SpecialMove[],
  { stunts, specialMoves, cap }: PdqRules,
): Flourish[] {
  const [one, two, three] = stuntsOf(combatant);
  const byPoints = [1 - one - two - three, one, two, three];
  const guide: Flourish[] = [];
  let last: Flourish | null = null;
  let sum = 0;
  for (const { name, count, chance } of waysOf(specialMoves.perRoll > 0 ? moves : [], specialMoves.perRoll)) {
    for (let stunt = 3; stunt >= 0; stunt--) {
      if (chance * byPoints[stunt] <= 0) continue;
      sum += chance * byPoints[stunt];
      const forStunt = stunt === 0 ? 0 : (stunt === 1 ? stunts.ordinary : stunts.exceptional).shifts;
      const forMoves = count * specialMoves.shifts;
      const flourish: Flourish = {
        stunt,
        shifts: forStunt + forMoves,
        leeway: combatant.type === 'dragon-blooded' ? count * cap.perSpecialMove : 0,
        causes: [
          ['stunt', forStunt],
          [name, forMoves],
        ],
        until: Math.round(sum * DRAWS) | 0,
        next: null,
      };
      if (last !== null) last.next = flourish;
      last = flourish;
      while (guide.length << (DRAW_BITS - GUIDE_BITS) < flourish.until) guide.push(flourish);
    }
  }
  return guide;
}

export const flourishAt = (guide: Flourish[], draw: number): Flourish => {
  let flourish = guide[draw >> (DRAW_BITS - GUIDE_BITS)];
  while (draw >= flourish.until && flourish.next !== null) flourish = flourish.next;
  return flourish;
};
