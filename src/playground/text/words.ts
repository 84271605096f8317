/** What the schema says of a value, for people. */

import * as z from 'zod/mini';
import type { Target } from '../../scenario/path.js';
import { expectationsOf, mapFormOf } from '../../scenario/read/conform.js';
import { descriptionOf } from '../../scenario/schema/descriptions.js';
import { draftSchema } from '../../scenario/schema/scenario.js';

export interface Range {
  least: number;
  most: number;
  whole: boolean;
}

export function rangeOf(schema: Target['schema']): Range | undefined {
  for (const { phrase, whole = false } of expectationsOf(schema)) {
    const [, least, most] = /number from (\S+) to (\S+)$/.exec(phrase) ?? [];
    if (least) return { least: Number(least), most: Number(most), whole };
  }
  return undefined;
}

/** What the value at a path means. Descriptions go by the schema's own keys, without the user's names between them. */
export function meaningOf(path: string[]): string | undefined {
  let form = mapFormOf(draftSchema);
  const keys = path.filter((key) => {
    const isKey = form instanceof z.ZodMiniObject;
    form = form && mapFormOf(form instanceof z.ZodMiniObject ? form.shape[key] : form.def.valueType);
    return isKey;
  });
  return descriptionOf(keys);
}

/** `clot.targetNumber` is "Clot: target number". */
export function labelOf(keys: string[]): string {
  const words = keys
    .join(': ')
    .replace(/(?<=[a-z])[A-Z](?![A-Z])/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/DV$/, ' DV')
    .replace(/minus(\d)/, 'at -$1')
    .replace('ox body', 'Ox-Body')
    .replace('armor like', 'armor-like')
    .replace(/armor(?!-)/, 'armour')
    .replace('defense', 'defence')
    .replace(/^pdq$/, 'PDQ');
  return words[0].toUpperCase() + words.slice(1);
}
