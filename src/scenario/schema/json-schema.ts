/** The schema, for editors. It takes what `conform` takes: any spelling of a key, and one item for a list. */
import * as z from 'zod/mini';
import { patternOf } from '../../game/names.js';
import { formsOf, listFormOf, type MapForm, mapFormOf } from '../read/conform.js';
import { expectations, TRUTHS } from '../read/forms.js';
import { descriptionOf } from './descriptions.js';
import { scenarioSchema } from './scenario.js';

type Json = Record<string, unknown>;

/** A number in quotes, or with a word processor's minus. */
const NUMBER_AS_TEXT = { type: 'string', pattern: '^ *[+‐-―−-]? *(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)? *$' };

function anySpellingOf(words: readonly string[]): Json {
  return { type: 'string', pattern: patternOf(words), patternErrorMessage: `Write one of ${words.join(', ')}.` };
}

function leafOf(form: z.core.$ZodType): Json[] {
  const { $schema, ...strict } = z.toJSONSchema(form, { unrepresentable: 'any' });
  const words = expectations.get(form)?.words;
  if (strict.enum) return [strict, anySpellingOf(words ?? [])];
  if (strict.type === 'boolean') return [strict, anySpellingOf([...TRUTHS.keys()])];
  if (strict.type === 'integer' || strict.type === 'number') return [strict, NUMBER_AS_TEXT];
  // An editor reads 7 and true as a number and a truth, where Unbowed keeps the text.
  return [{ type: 'string', maxLength: strict.maxLength, examples: words }, { type: 'number' }, { type: 'boolean' }];
}

export function jsonSchema(): Json {
  const definitions: Json = {};
  const names = new Map<z.core.$ZodType, string>();

  function mapOf(form: MapForm, path: string[]): Json {
    if (form instanceof z.ZodMiniRecord)
      return { type: 'object', additionalProperties: referTo(form.def.valueType, path) };
    const keys = Object.entries(form.shape).map(([key, schema]) => ({
      key,
      value: { description: descriptionOf([...path, key]), allOf: [referTo(schema, [...path, key])] },
    }));
    return {
      type: 'object',
      properties: Object.fromEntries(keys.map(({ key, value }) => [key, value])),
      patternProperties: Object.fromEntries(keys.map(({ key, value }) => [patternOf([key]), value])),
      additionalProperties: false,
    };
  }

  function choicesOf(schema: z.core.$ZodType, path: string[]): Json[] {
    const [map, list] = [mapFormOf(schema), listFormOf(schema)];
    const leaves = formsOf(schema).filter((form) => expectations.has(form));
    const item = list && referTo(list.item, path);
    return [
      ...leaves.flatMap(leafOf),
      ...(map ? [mapOf(map, path)] : []),
      ...(item ? [{ type: 'array', items: item }] : []),
      ...(leaves.length > 0 ? [] : [...(item ? [item] : []), { type: 'null' }]),
    ];
  }

  /** Each part of the schema is written once, under the first path that leads to it. */
  function referTo(schema: z.core.$ZodType, path: string[]): Json {
    if (schema instanceof z.ZodMiniUnknown) return {};
    if (!names.has(schema)) {
      const name = `${path.join('.').replace('$', '')}-${names.size}`;
      names.set(schema, name);
      definitions[name] = { anyOf: choicesOf(schema, path) };
    }
    return { $ref: `#/definitions/${names.get(schema)}` };
  }

  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Unbowed scenario',
    ...mapOf(scenarioSchema, []),
    definitions,
  };
}
