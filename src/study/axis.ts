/** One `--vary`: a path, and the values that it takes. */
import { RANKS } from '../game/combatant.js';
import { findName, fold } from '../game/names.js';
import { atPlace, type Place, refuse, wholeOf } from '../game/problem.js';
import { type Edit, parseEdit } from '../scenario/edit.js';
import { tidy, toNumber } from '../scenario/read/forms.js';
import { checkSize } from './limits.js';

/** A number, or else the text as it was typed. */
export type Value = number | string;

export interface Axis {
  path: string;
  values: Value[];
}

export interface ReadAxis extends Axis {
  /** For each value. */
  edits: Edit[];
  place: Place;
}

export const AMOUNT = /^([+*-]=)?\s*([+-]?[\d.]+)(%?)$/;

/** Where a value lies on a line: 2, `+=2` and `2%` are all at 2. */
export function amountOf(value: Value): number {
  return typeof value === 'number' ? value : Number(AMOUNT.exec(value)?.[2]);
}

/** Whether its values are amounts of one kind, and not names. */
export function isScale({ values }: Axis): boolean {
  const kinds = new Set(values.map((value) => String(value).replace(AMOUNT, '$1$3')));
  return kinds.size === 1 && !values.map(amountOf).some(Number.isNaN);
}

const NUMBER = String.raw`([+-]?(?:\d+(?:\.\d+)?|\.\d+))`;
const RANGE = new RegExp(String.raw`^([+*-]=)?\s*${NUMBER}(%?)\s*\.{2,3}\s*${NUMBER}(%?)(?:\s*:\s*${NUMBER}%?)?$`);
const isRelative = (text: string): boolean => /^[+*-]=/.test(tidy(text));

/** Splits at the commas that aren't within brackets or quotes. */
function itemsOf(list: string): string[] {
  const items = [''];
  let depth = 0;
  for (const [piece] of list.matchAll(/"[^"]*"|./gs)) {
    depth += Number('[{'.includes(piece)) - Number(']}'.includes(piece));
    if (piece === ',' && depth === 0) items.push('');
    else items[items.length - 1] += piece;
  }
  return items.map((item) => item.trim() || refuse('A value is missing.'));
}

function rankRange(item: string): string[] {
  const [from, to, ...more] = item.split(/\.{2,3}/).map((end) => RANKS.findIndex((rank) => findName(end, [rank])));
  return from >= 0 && to >= from && more.length === 0
    ? RANKS.slice(from, to + 1)
    : refuse(`"${item}" isn't a range. Write one as 1..5, 1..3:0.5 or good..master.`);
}

function expand(item: string): string[] {
  const text = tidy(item);
  if (!/^[^"[{].*\.\./.test(text)) return [item];
  const range = RANGE.exec(text);
  if (!range) return rankRange(text);
  const [, operator = '', start, percent, end, endPercent, stride = '1'] = range;
  const [from, to, step] = [start, end, stride].map(Number);
  if (to < from || step <= 0)
    refuse(`"${item}" must go upwards, by a step above 0. Commas part values, so write decimals with a point.`);
  const count = Math.floor((to - from) / step + 1e-9) + 1;
  checkSize(count, 'points', 'values', 'Take longer steps.');
  const valueAt = (i: number): number => Number((from + i * step).toFixed(10));
  return Array.from({ length: count }, (_, i) => `${operator}${valueAt(i)}${percent || endPercent}`);
}

function textsOf(list: string, operator: string): string[] {
  const texts = itemsOf(list).flatMap((item) => expand(operator ? `${operator}=${item}` : item));
  checkSize(texts.length, 'points', 'values', 'Take longer steps.');
  if (texts.length < 2) refuse('Give at least two values, or a range such as 1..3:0.5. For one value, use --set.');
  if (texts.some(isRelative) && !texts.every(isRelative))
    refuse('Some of these values are changes and some are not. For changes, write PATH+=0,1,2 or PATH+=0..2.');
  return texts;
}

/** Reads `PATH=VALUES`: numbers, names and ranges, with commas between. `PATH+=VALUES` makes each a change. */
export function parseAxis(text: string): ReadAxis {
  const place = wholeOf('--vary', text);
  const [, typedPath, operator, list] =
    /^([^=]+?)((?<!\.)[+*-]|)=(.*)$/s.exec(text) ??
    refuse('Write PATH=VALUES, as in rules.health.multiplier=1..5 or combatants.dawn.weapon=axe,spear.', place);
  const path = typedPath.trim();
  const texts = atPlace(place, () => textsOf(list, operator));
  const values = texts.map((value) => toNumber(value) as Value);
  const keys = values.map((value) => (typeof value === 'string' && /^\p{L}/u.test(value) ? fold(value) : value));
  const repeat = keys.findIndex((key, i) => keys.indexOf(key) < i);
  if (repeat >= 0) refuse(`${texts[repeat]} is listed twice.`, place);
  return { path, values, edits: texts.map((value) => parseEdit(`${path}=${value}`, '--vary')), place };
}
