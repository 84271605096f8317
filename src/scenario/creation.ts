/** From a `creation` block as it is written to the one that is judged. Nothing here refuses a build for being illegal. */
import type { Creation } from '../game/origin.js';
import { lookUp, qualityCalled } from './lineage.js';
import { keyIn, keysOf, placeOf, placesOf } from './read/document.js';
import type { CombatantEntry } from './schema/combatant.js';

export function resolveCreation(entry: CombatantEntry): Creation | null {
  const { creation = 'none', qualities = {}, charms = {}, specialMoves = {} } = entry;
  if (creation === 'none') return null;
  const { greatCurse, favored = [], bought = {} } = creation;
  const { ranks = {}, specialMoves: moves = [], changedMoves = [] } = bought;
  const qualitiesIn = (names: string[]): string[] =>
    names.map((name, i) => qualityCalled(name, qualities, placeOf(names, i)));
  return {
    caste: creation.caste ?? null,
    pursuit: creation.pursuit ?? null,
    motivation: creation.motivation ?? null,
    greatCurse: greatCurse ? { name: null, trigger: null, effect: null, ...greatCurse } : null,
    tell: creation.tell ?? null,
    favored: qualitiesIn(favored),
    earned: creation.earned ?? 0,
    bought: {
      ranks: keysOf(ranks).map((name) => ({
        quality: qualityCalled(name, qualities, placesOf(ranks, name).key),
        count: ranks[name],
      })),
      // An experiment may take her Charms away and must still run, so one that she lacks is left for `check` to name.
      charms: [...new Set(bought.charms?.map((name) => keyIn(charms, name) ?? name))],
      specialMoves: moves.map((name, i) =>
        lookUp(specialMoves, name, 'Special Move of hers called', placeOf(moves, i)),
      ),
      changedMoves: qualitiesIn(changedMoves),
    },
  };
}
