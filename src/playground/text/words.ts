/** What the schema says of a value, for people. */
import type { Target } from '../../scenario/path.js';
import { expectationsOf } from '../../scenario/read/conform.js';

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

export function descriptionOf({ schema }: Pick<Target, 'schema'>): string | undefined {
  const phrases = expectationsOf(schema).map(({ phrase }) => phrase);
  return phrases.length > 0 ? `It takes ${phrases.join(', or ')}.` : undefined;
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
