/** Checks of what has been resolved, which hold for a file and for a job on a queue alike. */
import { type Combatant, INCAP, type WoundLevel } from '../game/combatant.js';
import { type Place, refuse } from '../game/problem.js';
import { type Rules, usesTrack } from '../game/rules.js';
import { groupsOf, headCount, scenesOf, type Variant } from '../game/variant.js';
import { boxCounts } from '../health/track.js';
import { MOST } from './limits.js';
import { placeOf } from './read/document.js';

export function checkTrack(levels: WoundLevel[], place?: Place): void {
  if (!levels.includes(INCAP)) refuse('A health track needs an incap box.', place);
}

export function checkRules({ health }: Rules): void {
  for (const track of [health, health.extras]) checkTrack(track.levels, placeOf(track, 'levels'));
}

export function checkBoxes(combatant: Combatant, rules: Rules, place?: Place): void {
  const boxes = boxCounts(combatant, rules).reduce((sum, count) => sum + count);
  if (usesTrack(rules) && boxes > MOST.boxes)
    refuse(`"${combatant.name}" would have ${boxes} health levels, but the most is ${MOST.boxes}.`, place);
}

export function checkHeadCount(variant: Variant, place?: Place): void {
  const fighters = Math.max(headCount(groupsOf(variant)), headCount(scenesOf(variant).flatMap(groupsOf)));
  const over = variant.scenes.length > 0 ? ' over all the scenes' : '';
  if (fighters > MOST.fighters)
    refuse(`There are ${fighters} combatants${over}, but the most is ${MOST.fighters}.`, place);
}
