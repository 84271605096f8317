import { certainly, followedBy, type Odds, sumOf } from '../dice/odds.js';
import { Roll } from '../dice/roll.js';
import type { Term } from '../fight/events.js';
import { type Combatant, isExtra, type SpecialMove } from '../game/combatant.js';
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
}

const CERTAIN = new Roll(certainly(0));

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

/** Stunts and Special Moves come up independently, but one draw settles them all. */
export class Flourishes {
  /** One of them adds something. */
  readonly showy: boolean;
  private readonly all: Flourish[] = [];
  private readonly roll: Roll;

  /** @param moves Those that may apply to this kind of roll. */
  constructor(combatant: Combatant, moves: SpecialMove[], { stunts, specialMoves, cap }: PdqRules) {
    const [one, two, three] = isExtra(combatant) ? [0, 0, 0] : combatant.stunts;
    const byPoints = [1 - one - two - three, one, two, three];
    const odds: number[] = [];
    for (const { name, count, chance } of waysOf(specialMoves.perRoll > 0 ? moves : [], specialMoves.perRoll)) {
      for (let stunt = 3; stunt >= 0; stunt--) {
        if (chance * byPoints[stunt] <= 0) continue;
        const forStunt = stunt === 0 ? 0 : (stunt === 1 ? stunts.ordinary : stunts.exceptional).shifts;
        const forMoves = count * specialMoves.shifts;
        const leeway = combatant.type === 'dragon-blooded' ? count * cap.perSpecialMove : 0;
        this.all.push({
          stunt,
          shifts: forStunt + forMoves,
          leeway,
          causes: [
            ['stunt', forStunt],
            [name, forMoves],
          ],
        });
        odds.push(chance * byPoints[stunt]);
      }
    }
    this.showy = one + two + three + moves.length > 0;
    this.roll = odds.length === 1 ? CERTAIN : new Roll(odds);
  }

  at(draw: number): Flourish {
    return this.all[this.roll.outcome(draw)];
  }
}
