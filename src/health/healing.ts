import { type Combatant, isMortal } from '../game/combatant.js';
import { INTERVAL_KEYS, type Rules } from '../game/rules.js';
import type { Marks } from './marks.js';

/** The levels that so many hours of rest heal, one at a time and the worst first, and the hours that go towards the next. */
export function healedIn(
  hours: number,
  marks: Marks,
  combatant: Combatant,
  { healing }: Rules,
): { lethal: number; bashing: number; hoursLeft: number } {
  const times = isMortal(combatant) ? healing.mortals : healing.exalts;
  const healed = { lethal: 0, bashing: 0, hoursLeft: hours };
  for (let filled = marks.filled; filled > 0; filled--) {
    const kind = filled > marks.lethal ? 'bashing' : 'lethal';
    const time = kind === 'bashing' ? times.bashing : times[INTERVAL_KEYS[marks.track.levelAt(filled)]];
    if (time > healed.hoursLeft) return healed;
    healed.hoursLeft -= time;
    healed[kind]++;
  }
  return { ...healed, hoursLeft: 0 };
}
