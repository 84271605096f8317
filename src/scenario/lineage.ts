import { suggest } from '../game/names.js';
import { type Place, refuse } from '../game/problem.js';
import { MOST } from './limits.js';
import { copy, keyIn, keysOf, type Mapping, overlay, placeOf } from './read/document.js';

export interface Extending {
  extends?: string;
}

/** The key of the thing with this name. @param kind What it is, for the message: "weapon". */
export function lookUp(table: Mapping, name: string, kind: string, place?: Place): string {
  return keyIn(table, name) ?? refuse(`There is no ${kind} "${name}". ${suggest(name, keysOf(table))}`, place);
}

/** Her own spelling of one of her Qualities. */
export function qualityCalled(name: string, qualities: Mapping, place?: Place): string {
  return lookUp(qualities, name, 'Quality of hers called', place);
}

/** An entry, and then each that it extends. */
export function lineOf<T extends Extending>(entry: T, table: Mapping<T>, kind: string): T[] {
  const line = [entry];
  const seen = new Set<string>();
  for (let child = entry; child.extends !== undefined; child = line[line.length - 1]) {
    const place = placeOf(child, 'extends');
    const parent = lookUp(table, child.extends, kind, place);
    if (seen.has(parent)) refuse(`"extends" goes round in a circle: ${[...seen, parent].join(' → ')}.`, place);
    if (seen.size === MOST.lineage)
      refuse(`"extends" can go through at most ${MOST.lineage} steps.`, placeOf(entry, 'extends'));
    seen.add(parent);
    line.push(table[parent]);
  }
  return line;
}

/** Each laid over those after it. */
export function laidOver<T extends Extending>(...line: T[]): T {
  return copy(line.reduceRight(overlay), ['extends']);
}

export function flatten<T extends Extending>(entry: T, table: Mapping<T>, kind: string): T {
  return laidOver(...lineOf(entry, table, kind));
}
