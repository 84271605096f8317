/** Holds a document against the schema: keys get their proper spelling, values their type, and mistakes their place. */
import * as z from 'zod/mini';
import { findName, suggest } from '../../game/names.js';
import type { Place, Problems } from '../../game/problem.js';
import { emptyMapping, isMapping, keysOf, type Mapping, placeOf, placesOf, put, stamp } from './document.js';
import { type Expectation, expectations, name, Spread } from './forms.js';

type Schema = z.core.$ZodType;
export type MapForm = z.ZodMiniObject | z.ZodMiniRecord;

/** The forms that a value may take. */
export function formsOf(schema: Schema): Schema[] {
  return schema instanceof z.ZodMiniUnion ? schema.def.options.flatMap(formsOf) : [schema];
}

export function mapFormOf(schema: Schema): MapForm | undefined {
  return formsOf(schema).find((form) => form instanceof z.ZodMiniObject || form instanceof z.ZodMiniRecord);
}

export function listFormOf(schema: Schema): { item: Schema; finish?: Schema } | undefined {
  for (const form of formsOf(schema)) {
    if (form instanceof z.ZodMiniArray) return { item: form.def.element };
    if (form instanceof z.ZodMiniPipe && form.def.in instanceof z.ZodMiniArray)
      return { item: form.def.in.def.element, finish: form.def.out };
  }
  return undefined;
}

export function expectationsOf(schema: Schema): Expectation[] {
  return formsOf(schema).flatMap((form) => expectations.get(form) ?? []);
}

interface Shape {
  isUnknown: boolean;
  mapForm?: MapForm;
  listForm?: ReturnType<typeof listFormOf>;
  leaves: Schema[];
}

/** Asking zod what kind of schema it has is slow, and a file asks for each of its values. */
const SHAPES = new Map<Schema, Shape>();

function shapeOf(schema: Schema): Shape {
  return SHAPES.getOrInsertComputed(schema, () => ({
    isUnknown: schema instanceof z.ZodMiniUnknown,
    mapForm: mapFormOf(schema),
    listForm: listFormOf(schema),
    leaves: formsOf(schema).filter((form) => expectations.has(form)),
  }));
}

/** Where a value stands: its key, for messages, and its place. */
export interface Site {
  label: string;
  place?: Place;
  problems: Problems;
}

/** Returns the value as the schema wants it, less any parts that are wrong. */
export function conform<T extends Schema>(value: unknown, schema: T, site: Site): z.output<T> | undefined {
  return conformAny(value, schema, site) as z.output<T> | undefined;
}

function conformAny(value: unknown, schema: Schema, site: Site): unknown {
  const { isUnknown, mapForm, listForm, leaves } = shapeOf(schema);
  if (isUnknown) return value;

  if (mapForm && (isMapping(value) || (value === null && leaves.length === 0)))
    return conformMap(value ?? {}, mapForm, site);
  if (listForm && (Array.isArray(value) || leaves.length === 0)) {
    // One thing, where a list is expected, is a list of one.
    const items = Array.isArray(value) ? value : value === null ? [] : [value];
    const { item, finish } = listForm;
    const list = conformList(items, item, site);
    return finish ? site.problems.attempt(() => z.parse(finish, list)) : list;
  }
  if (value !== null && typeof value !== 'object') {
    for (const leaf of leaves) {
      const parsed = z.safeParse(leaf, value);
      if (parsed.success) return parsed.data instanceof Spread ? parsed.data : stamp(parsed.data, site.place);
    }
  }
  const hoped = expectationsOf(schema);
  const forms = [...hoped.map(({ phrase }) => phrase), listForm && 'a list', mapForm && 'a map of "key: value"'];
  const expected = forms.filter(Boolean).join(', or ');
  return site.problems.add(`${site.label} must be ${expected}, ${found(value, hoped)}`, site.place);
}

function found(value: unknown, leaves: Expectation[]): string {
  if (value === null) return 'but it is empty.';
  if (typeof value === 'object') return Array.isArray(value) ? 'not a list.' : 'not a map.';
  const text = String(value);
  const guess = suggest(
    text,
    leaves.flatMap(({ words }) => words ?? []),
  );
  const hint = /^\s*[+-]?\d+,\d+\s*$/.test(text) ? COMMA_HINT : guess.endsWith('?') ? guess : '';
  return `not ${JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text)}. ${hint}`.trim();
}

const COMMA_HINT = 'Write numbers without a comma, as 1.5 or 1500.';

function conformList(items: unknown[], itemSchema: Schema, site: Site): unknown[] {
  const list: unknown[] = [];
  items.forEach((item, i) => {
    const place = placeOf(items, i) ?? site.place;
    const value = conformAny(item, itemSchema, { ...site, label: `An entry of ${site.label}`, place });
    if (value !== undefined) put(list, list.length, value, { value: place });
  });
  return list;
}

function conformMap(mapping: Mapping, form: MapForm, site: Site): Mapping {
  const { problems } = site;
  const result = emptyMapping();
  for (const typed of keysOf(mapping)) {
    if (mapping[typed] === undefined) continue;
    const places = { key: site.place, value: site.place, ...placesOf(mapping, typed) };
    const key =
      form instanceof z.ZodMiniObject
        ? knownKey(typed, Object.keys(form.shape), { ...site, place: places.key })
        : conform(typed, name, { problems, label: `A name in ${site.label}`, place: places.key });
    if (key === undefined) continue;

    const schema = form instanceof z.ZodMiniObject ? form.shape[key] : form.def.valueType;
    const value = conformAny(mapping[typed], schema, { problems, label: `"${typed}"`, place: places.value });
    for (const [field, part] of value instanceof Spread ? Object.entries(value.fields) : [[key, value] as const]) {
      if (part === undefined) continue;
      if (field in result && result[field] !== part)
        problems.add(`"${field}" is given twice, and differently.`, places.value);
      put(result, field, part, places);
    }
  }
  return result;
}

function knownKey(typed: string, keys: string[], { label, place, problems }: Site): string | undefined {
  // In { multiplier: 1,5 } the comma ends the entry, and the 5 becomes a key.
  const hint = (): string =>
    /^\d+$/.test(typed) ? COMMA_HINT : /\S:\S/.test(typed) ? 'Put a space after the colon.' : suggest(typed, keys);
  return findName(typed, keys) ?? problems.add(`Unknown key "${typed}" in ${label}. ${hint()}`, place);
}
