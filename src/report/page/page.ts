/** A report as plain data. Nothing here is markup, so whatever a name contains, it stays text. */

export type Inline =
  | string
  /** `name` is anything that the user named. An `aside` is small print beside a figure. */
  | { as: 'name' | 'variant' | 'figure' | 'code' | 'aside'; text: string }
  | { as: 'link'; text: string; to: string };

export type Text = Inline | Inline[];

export interface Finding {
  topic: Text;
  sentences: Text[];
}

export interface Table {
  kind: 'table';
  /** A single heading spans every column. */
  head: Text[];
  rows: Text[][];
  /** Its cells are words, which wrap, and not figures, which line up. */
  wordy?: boolean;
}

export type Block =
  | { kind: 'text' | 'note'; text: Text }
  | { kind: 'findings'; findings: Finding[] }
  | { kind: 'list'; items: Text[] }
  | Table
  /** Small tables, abreast where there is room. */
  | { kind: 'cards'; cards: Table[] }
  /** By the names of their files. */
  | { kind: 'charts'; names: string[] }
  | { kind: 'listing'; text: string; language: 'sh' | 'yaml' | 'text' }
  | { kind: 'fold'; summary: string; blocks: Block[] };

export interface Section {
  heading: string;
  blocks: Block[];
}

export interface Page {
  title: string;
  /** What was done, in a sentence. */
  lead: Text;
  /** In the order that gives each its colour. */
  variants: string[];
  sections: Section[];
}

/** A chart as a page shows it. */
export interface Picture {
  title: string;
  svg: string;
  width: number;
}

const marked =
  (as: 'name' | 'variant' | 'figure' | 'code' | 'aside') =>
  (text: string | number): Inline => ({ as, text: String(text) });
export const named = marked('name');
export const variant = marked('variant');
export const figure = marked('figure');
export const code = marked('code');
export const aside = marked('aside');

export function inlines(text: Text): Inline[] {
  return [text].flat().filter((inline) => inline !== '');
}

/** A sentence with marked words in it. */
export function say(words: TemplateStringsArray, ...values: Text[]): Inline[] {
  return words.flatMap((word, i) => [...inlines(word), ...inlines(values[i] ?? '')]);
}

/** "a, b and c". */
export function listed(items: Text[], last = ' and ', between = ', '): Inline[] {
  return items.flatMap((item, i) => say`${i === 0 ? '' : i === items.length - 1 ? last : between}${item}`);
}

export function plain(text: Text): string {
  return inlines(text)
    .map((inline) => (typeof inline === 'string' ? inline : inline.text))
    .join('');
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

type Maybe<T> = T | false | undefined;

export function present<T>(items: Maybe<T>[]): T[] {
  return items.filter((item): item is T => item !== false && item !== undefined);
}

export function note(text: Maybe<Text>): Maybe<Block> {
  return text ? { kind: 'note', text } : undefined;
}

/** A section with nothing in it is left out. */
export function section(heading: string, ...blocks: Maybe<Block>[]): Section[] {
  return blocks.some(Boolean) ? [{ heading, blocks: present(blocks) }] : [];
}

export function findings(...all: Maybe<Finding>[]): Block {
  return { kind: 'findings', findings: present(all).filter(({ sentences }) => sentences.length > 0) };
}
