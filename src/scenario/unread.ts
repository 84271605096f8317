/** Settings that the user wrote, and that change nothing. */
import type { Place, Problem } from '../game/problem.js';
import type { Variant } from '../game/variant.js';
import { isMapping, keysOf, placesOf } from './read/document.js';
import { unreadSettings } from './reads.js';

/** Settings as they were written, and the variants that are played by them. */
export interface Reading {
  settings: object;
  variants: Variant[];
}

interface Written {
  path: string;
  place: Place;
}

/** A preset's own settings have no place. */
function writtenIn(holder: object, above = ''): Written[] {
  return keysOf(holder).flatMap((key) => {
    const [value, place] = [Reflect.get(holder, key), placesOf(holder, key).key];
    return isMapping(value) ? writtenIn(value, `${above}${key}.`) : place ? [{ path: above + key, place }] : [];
  });
}

function keyOf({ source, start, end }: Place): string {
  return `${source.name} ${start} ${source.text.slice(start, end)}`;
}

/** For each written setting, why none of the variants reads it, if none does. */
function verdictsOn({ settings, variants }: Reading, isOwn: (place: Place) => boolean): (Written & { why?: string })[] {
  const written = writtenIn(settings);
  const unread = written.length > 0 ? variants.map(unreadSettings) : [];
  return written.map(({ path, place }) => {
    const causes = unread.map((all) =>
      all.find((cause) => `${path}.`.startsWith(`${cause.path}.`) && (isOwn(place) || !cause.byCast)),
    );
    // `check` reads the rules of creation, though no fight does.
    const isRead = causes.some((cause) => cause === undefined || cause.path === 'rules.pdq.creation');
    return { path, place, why: isRead ? undefined : causes[0]?.why };
  });
}

/**
 * @param others Rule sets that aren't played. A setting that they share and would read is no mistake.
 * @param isOwn An included house rule is written for many scenarios, so it may provide for those who aren't in this one.
 */
export function unreadIn(played: Reading[], others: Reading[], isOwn: (place: Place) => boolean): Problem[] {
  const verdicts = played.flatMap((reading) => verdictsOn(reading, isOwn));
  if (!verdicts.some(({ why }) => why)) return [];
  const all = [...verdicts, ...others.flatMap((reading) => verdictsOn(reading, isOwn))];
  const read = new Set(all.filter(({ why }) => !why).map(({ place }) => keyOf(place)));
  const unread = new Map(verdicts.map((verdict) => [keyOf(verdict.place), verdict]));
  return [...unread].flatMap(([key, { path, place, why }]) =>
    read.has(key) ? [] : { place, message: `No variant reads ${path}, so it changes nothing. It needs ${why}.` },
  );
}
