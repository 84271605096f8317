import { type Place, refuse } from '../../game/problem.js';
import { asWhole, copy, emptyMapping, keyIn, type Mapping, placeOf, put } from '../read/document.js';

/** A list of things that each have a `name`, as a map, so that a path can reach them. */
export function byTheirNames<T extends object>(
  list: (T & { name?: string })[],
  otherwise: (entry: T, index: number, place?: Place) => string,
): Mapping<T> {
  const entries = asWhole(emptyMapping<T>());
  list.forEach((entry, i) => {
    const place = placeOf(list, i);
    const key = entry.name ?? otherwise(entry, i, place);
    if (keyIn(entries, key)) refuse(`"${key}" is listed twice. Give one of them another "name".`, place);
    put(entries, key, copy(entry, ['name']), { key: placeOf(entry, 'name') ?? place, value: place });
  });
  return entries;
}
