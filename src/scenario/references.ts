import type { Problems } from '../game/problem.js';
import type { ReadFile } from './files.js';
import { catalogue } from './library.js';
import { type Extending, flatten, lookUp } from './lineage.js';
import { keysOf, type Mapping, placesOf } from './read/document.js';
import { listedIn } from './rule-sets.js';

/** Looks up the names that the user's files use, whether or not the thing that uses them fights. */
export function checkNames({ file, library }: ReadFile, problems: Problems): void {
  const { weapons, armor, charms, combatants, rules } = library;
  const stock = new Set<unknown>(Object.values(catalogue()).flatMap(Object.values));
  const ownOf = <T>(table: Mapping<T>): T[] => Object.values(table).filter((entry) => !stock.has(entry));
  const follow = (entries: (Extending | undefined)[], table: Mapping<Extending>, kind: string): void => {
    for (const entry of entries) problems.attempt(() => flatten(entry ?? {}, table, kind));
  };

  const cast = ownOf(combatants);
  follow(cast, combatants, 'combatant');
  follow([...ownOf(weapons), ...cast.map((entry) => entry.weapon)], weapons, 'weapon');
  follow([...ownOf(armor), ...cast.map((entry) => entry.armor)], armor, 'armour');
  follow([...ownOf(charms), ...cast.flatMap((entry) => Object.values(entry.charms ?? {}))], charms, 'Charm');
  for (const { name, place } of listedIn(file.rules ?? []))
    problems.attempt(() => lookUp(rules, name, 'rule set', place));
  for (const side of Object.values(file.sides ?? {})) {
    for (const name of keysOf(side))
      problems.attempt(() => lookUp(combatants, name, 'combatant', placesOf(side, name).key));
  }
}
