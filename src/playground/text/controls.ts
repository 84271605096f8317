/** A control for each value. The schema says what it may be, and its path says what it is now. */
import { RANKS, WOUND_LEVELS } from '../../game/combatant.js';
import { type Target, targetsOf } from '../../scenario/path.js';
import { expectationsOf, mapFormOf } from '../../scenario/read/conform.js';
import { isMapping, keysOf } from '../../scenario/read/document.js';
import { woundLevel } from '../../scenario/schema/levels.js';
import type { Draft } from '../../scenario/schema/scenario.js';
import { meaningOf, type Range, rangeOf } from './words.js';

export interface Control {
  /** As `--set` takes it. */
  path: string[];
  label: string;
  description?: string;
  value: string;
  /** The numbers that it takes, and the words. */
  range?: Range;
  words: string[];
  /** Its words go from least to most. */
  isScale?: boolean;
  isSwitch?: boolean;
  /** What it is in a place of interest, if that differs: in the preset, or after a variant's `set`. */
  elsewhere?: string;
}

export interface Group {
  heading: string;
  controls: Control[];
}

/** A longer list is for the text. */
export const MOST_LISTED = 200;

/** Every single value under a path. */
export function leavesOf(keys: string[], draft: Draft): Target[] {
  return targetsOf([...keys, '*'], draft).flatMap((target) => {
    const { current, schema } = target;
    if (!isMapping(current)) return [target];
    const isLeftOut = ['charms', 'creation', 'specialMoves', 'spiritForm'].includes(target.keys.at(-1) as string);
    return mapFormOf(schema) && !isLeftOut && keysOf(current).length > 0 ? leavesOf(target.keys, draft) : [];
  });
}

export function shown({ schema }: Target, value: unknown): string {
  return expectationsOf(schema)[0] === expectationsOf(woundLevel)[0] ? WOUND_LEVELS[value as number] : String(value);
}

export function controlOf(target: Target, label: string): Control[] {
  const { keys: path, schema, current } = target;
  const forms = expectationsOf(schema);
  const isLevel = forms[0] === expectationsOf(woundLevel)[0];
  const words = isLevel ? [...WOUND_LEVELS] : forms.flatMap((form) => form.words ?? []);
  const range = rangeOf(schema);
  const isSwitch = typeof current === 'boolean';
  const isScale = words.join() === RANKS.join();
  if (current === undefined || typeof current === 'object' || !(range || isSwitch || words.length > 1)) return [];
  return [
    { path, label, description: meaningOf(path), value: shown(target, current), range, words, isScale, isSwitch },
  ];
}

export function grouped(headed: [string, Control[]][], first: string[] = []): Group[] {
  const headings = [...new Set([...first, ...headed.map(([heading]) => heading)])];
  return headings
    .map((heading) => ({
      heading,
      controls: headed.flatMap(([own, controls]) => (own === heading ? controls : [])).slice(0, MOST_LISTED),
    }))
    .filter(({ controls }) => controls.length > 0);
}
