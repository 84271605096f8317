/** From Special Moves and a spirit form as they are written to the one list that the engine meets. */
import type { SpecialMove } from '../game/combatant.js';
import { type Place, refuse } from '../game/problem.js';
import { qualityCalled } from './lineage.js';
import { emptyMapping, keysOf, type Mapping, placeOf, placesOf, put } from './read/document.js';
import type { CombatantEntry, MoveEntry } from './schema/combatant.js';

const ALWAYS = { chance: 1 };

/** Her moves with their defaults, in the shape that paths follow. */
export function movesInFull({ specialMoves = {}, spiritForm }: CombatantEntry) {
  const moves: Mapping<MoveEntry> = emptyMapping();
  for (const name of keysOf(specialMoves)) put(moves, name, { ...ALWAYS, ...specialMoves[name] }, {});
  return { specialMoves: moves, spiritForm: spiritForm && { ...ALWAYS, ...spiritForm } };
}

export function resolveSpecialMoves(entry: CombatantEntry): SpecialMove[] {
  const { specialMoves = {}, spiritForm, qualities = {} } = entry;
  const resolve = (name: string, move: MoveEntry, place?: Place): SpecialMove => ({
    name,
    quality: qualityCalled(
      move.quality ?? refuse(`"${name}" needs a "quality": the one that it upshifts.`, place),
      qualities,
      placeOf(move, 'quality'),
    ),
    chance: move.chance ?? ALWAYS.chance,
    spiritForm: move === spiritForm,
  });
  return [
    ...keysOf(specialMoves).map((name) => resolve(name, specialMoves[name], placesOf(specialMoves, name).key)),
    ...(spiritForm ? [resolve('spirit form', spiritForm, placesOf(entry, 'spiritForm').key)] : []),
  ];
}
