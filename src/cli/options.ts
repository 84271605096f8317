/** The values of options, as people type them. */
import { InvalidArgumentError } from 'commander';
import { plainDashes } from '../game/names.js';
import { fromTo } from '../study/odds/numbers.js';

const POWERS: Record<string, number> = { '': 0, k: 3, m: 6, b: 9 };

/** Reads 1000000, 1,000,000, 1_000_000, 1e6 and 1m alike. */
export function count(text: string): number {
  const plain = text.trim().replace(/^[1-9]\d{0,2}([,_ ]\d{3})+$/, (digits) => digits.replace(/\D/g, ''));
  const [, digits, exponent, suffix = ''] = /^(\d+(?:\.\d+)?)(?:e\+?(\d+)|([kmb]))?$/i.exec(plain) ?? [];
  // Nobody means one fight by 1.000, but some mean a thousand.
  const isAmbiguous = /^\d+\.\d+$/.test(plain);
  const value = Number(`${digits}e${exponent ?? POWERS[suffix.toLowerCase()]}`);
  if (Number.isInteger(value) && !isAmbiguous) return value;
  throw new InvalidArgumentError('It must be a whole number, such as 5000, 1,000,000, 1e6 or 2m.');
}

/** Reads 0.1% and ±0.1 % as 0.001. */
export function percentage(text: string): number {
  const [, digits] = /^±?\s*(\d+(?:\.\d+)?|\.\d+)\s*%$/.exec(text.trim()) ?? [];
  if (digits) return Number(`${digits}e-2`);
  throw new InvalidArgumentError('Write it as a percentage, with a point for decimals, such as 0.1%.');
}

/** For an option that may be repeated. */
export function each(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

/** For one that may also be a list, with commas. */
export function names(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').map((name) => name.trim())];
}

/** Reads 8, 1-10, 1..10 and 2,4,6 alike. */
export function numbers(text: string, earlier: number[] = []): number[] {
  const listed = plainDashes(text)
    .split(',')
    .flatMap((part) => {
      const [, first, last = first] = /^\s*(0|[1-9]\d{0,3})\s*(?:(?:-|\.\.)\s*(\d{1,4})\s*)?$/.exec(part) ?? [];
      if (Number(first) <= Number(last)) return fromTo(Number(first), Number(last));
      throw new InvalidArgumentError(
        'It must be a whole number under 10000, a range such as 1-10, or a list such as 2,4,6.',
      );
    });
  return [...earlier, ...listed];
}

export function modifier(text: string): number {
  const plain = plainDashes(text).trim();
  if (/^[+-]?\d+$/.test(plain)) return Number(plain);
  throw new InvalidArgumentError('It must be a whole number, such as 2 or -4.');
}

export function port(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) < 65_536) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 0 to 65535.');
}

/** A browser keeps edits for each address apart, so the port stays the same from one day to the next. */
export const USUAL_PORT = 7447;

export const FORMATS = ['table', 'json', 'csv'] as const;
export type Format = (typeof FORMATS)[number];

export const TOPICS = [
  'scenarios',
  'rules',
  'weapons',
  'materials',
  'arrows',
  'armor',
  'charms',
  'combatants',
  'metrics',
] as const;

export interface ScenarioFlags {
  rules?: string[];
  set?: string[];
}
