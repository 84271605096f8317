/** Keys and names match however they are typed. This is the one place that says what counts as the same. */
import { closestMatch } from 'leven';

const SHORT_FORMS = new Map([
  ['str', 'strength'],
  ['dex', 'dexterity'],
  ['sta', 'stamina'],
  ['speciality', 'specialty'],
]);

const SPELLINGS = Object.entries({ armour: 'armor', favour: 'favor', defence: 'defense', stabilise: 'stabilize' });

/** Word processors turn a hyphen into one of these. */
export function plainDashes(text: string): string {
  return text.replace(/[\p{Pd}\u2212]/gu, '-');
}

/** Reading a scenario compares the same few hundred names many thousands of times. */
const FOLDED = new Map<string, string>();
const MOST_REMEMBERED = 50_000;

/** The form in which two names are compared. */
export function fold(name: string): string {
  const known = FOLDED.get(name);
  if (known !== undefined) return known;
  if (FOLDED.size > MOST_REMEMBERED) FOLDED.clear();
  const folded = foldAfresh(name);
  FOLDED.set(name, folded);
  return folded;
}

function foldAfresh(name: string): string {
  const folded = plainDashes(name.normalize('NFKC'))
    .toLowerCase()
    .replace(/[\s_-]/g, '')
    .replaceAll('’', "'");
  return SHORT_FORMS.get(folded) ?? SPELLINGS.reduce((text, [other, ours]) => text.replaceAll(other, ours), folded);
}

/** A regular expression for the ways to type any of these words, for a JSON Schema, which can't fold them. */
export function patternOf(words: readonly string[]): string {
  const gap = '[ _‐-―−-]*';
  const spellings = words
    .map(fold)
    .flatMap((word) => [
      word,
      ...SPELLINGS.map(([other, ours]) => word.replaceAll(ours, other)),
      ...[...SHORT_FORMS].flatMap(([short, long]) => (long === word ? short : [])),
    ]);
  const eitherCase = (letter: string): string => `[${letter}${letter.toUpperCase()}]`;
  return `^(${[...new Set(spellings)].map((word) => [...word].map(eitherCase).join(gap)).join('|')})$`;
}

export function findName<T extends string>(name: string, among: readonly T[]): T | undefined {
  if (among.includes(name as T)) return name as T;
  const folded = fold(name);
  return among.find((candidate) => fold(candidate) === folded);
}

const MOST_LISTED = 14;

/** A sentence that helps with a name which is not among these: the nearest, or else the choices. */
export function suggest(name: string, among: readonly string[]): string {
  const folded = fold(name).slice(0, 100);
  const nearest = closestMatch(folded, among.map(fold), { maxDistance: Math.max(1, Math.ceil(folded.length / 3)) });
  if (nearest !== undefined) return `Did you mean "${findName(nearest, among)}"?`;
  if (among.length === 0) return 'There are none.';
  const more = among.length > MOST_LISTED ? `, and ${among.length - MOST_LISTED} more` : '';
  return `The choices are: ${among.slice(0, MOST_LISTED).join(', ')}${more}.`;
}
