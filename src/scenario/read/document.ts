/**
 * A document is plain maps and lists. Beside each one is an index that remembers the order of its keys and
 * where they were written, so that a mistake can be shown in its place after any merging and editing.
 */
import { fold } from '../../game/names.js';
import type { Place } from '../../game/problem.js';

export type Mapping<T = unknown> = Record<string, T>;

export interface Places {
  key?: Place;
  value?: Place;
}

const indexes = new WeakMap<object, Map<string, { key: string; places: Places }>>();

function indexOf(holder: object): Map<string, { key: string; places: Places }> {
  return indexes.getOrInsertComputed(
    holder,
    () => new Map(Object.keys(holder).map((key) => [fold(key), { key, places: {} }])),
  );
}

/** It has no prototype, so any name at all can be a key. */
export function emptyMapping<T>(): Mapping<T> {
  return Object.create(null);
}

/** A mapping that is made when something first looks inside it. It has no places, and is never changed. */
export function whenRead<T extends object>(make: () => T): T {
  let made: T | undefined;
  const real = (): T => (made ??= make());
  return new Proxy(emptyMapping() as T, {
    get: (_, key) => Reflect.get(real(), key),
    has: (_, key) => Reflect.has(real(), key),
    ownKeys: () => Reflect.ownKeys(real()),
    getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(real(), key),
  });
}

export function isMapping(value: unknown): value is Mapping {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function keysOf(holder: object): string[] {
  return [...indexOf(holder).values()].map(({ key }) => key);
}

/** The key, as it was typed, that this name matches. */
export function keyIn(holder: object, name: string): string | undefined {
  return indexOf(holder).get(fold(name))?.key;
}

export function placesOf(holder: object, key: string | number): Places {
  return indexOf(holder).get(fold(String(key)))?.places ?? {};
}

export function placeOf(holder: object, key: string | number): Place | undefined {
  return placesOf(holder, key).value;
}

/** Sets a value. Where the holder has that key already, it keeps its spelling and its turn. */
export function put(holder: object, name: string | number, value: unknown, places: Places): void {
  const index = indexOf(holder);
  const folded = fold(String(name));
  const key = index.get(folded)?.key ?? String(name);
  index.set(folded, { key, places });
  (holder as Mapping)[key] = value;
}

const wholes = new WeakSet<object>();

/** Marks a map that stands for a list, and so replaces what it is laid over. */
export function asWhole<T extends object>(mapping: T): T {
  wholes.add(mapping);
  return mapping;
}

export function copy<T extends object>(mapping: T, leaveOut: string[] = []): T {
  const result = emptyMapping();
  const index = new Map(indexOf(mapping));
  index.forEach(({ key }, folded) => {
    if (leaveOut.includes(key)) index.delete(folded);
    else result[key] = (mapping as Mapping)[key];
  });
  indexes.set(result, index);
  return (wholes.has(mapping) ? asWhole(result) : result) as T;
}

/** Lays one mapping over another, at every depth. Lists, and whatever names its own `extends`, replace what was there. */
export function overlay<T extends object>(base: T, top: T): T {
  const result = copy(base) as Mapping;
  for (const key of keysOf(top)) {
    const under = result[keyIn(result, key) ?? key];
    const over = (top as Mapping)[key];
    const merges = isMapping(under) && isMapping(over) && !('extends' in over) && !wholes.has(over);
    put(result, key, merges ? overlay(under, over) : over, placesOf(top, key));
  }
  return result as T;
}

/** Says that everything in a value was written in one place. */
export function stamp<T>(value: T, place: Place | undefined): T {
  if (typeof value !== 'object' || value === null) return value;
  const result = Array.isArray(value) ? [] : emptyMapping();
  for (const key of keysOf(value))
    put(result, key, stamp((value as Mapping)[key], place), { key: place, value: place });
  return result as T;
}
