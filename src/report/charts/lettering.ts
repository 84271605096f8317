/** How much room text takes in Helvetica, near enough. There is no canvas to ask, and a chart must be the same everywhere. */

/** In ems. The first that matches counts. */
const WIDTHS: [RegExp, number][] = [
  [/\p{M}/u, 0],
  [/[ijlI.,:;'|!ft /]/, 0.27],
  [/[r()[\]-]/, 0.34],
  [/[mwMW%@…]/, 0.87],
  [/\p{Lu}/u, 0.7],
  [/[\0-\u1fff]/u, 0.56],
];

const MEASURED = new Map<string, number>();

function emsOf(letter: string): number {
  return WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? 1;
}

export function widthOf(text: string, size: number, bold = false): number {
  let ems = 0;
  for (const letter of text) ems += MEASURED.getOrInsertComputed(letter, emsOf);
  return ems * size * (bold ? 1.08 : 1);
}

/** Breaks text into lines, at its spaces. */
export function wrapped(text: string, room: number, size: number, bold = false): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer, size, bold) < room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Cuts out the middle of what is too long, since names that begin alike tend to differ at the end. */
export function shortened(text: string, room: number, size: number, bold = false): string {
  const letters = [...text];
  let short = text;
  for (let kept = letters.length - 1; kept > 1 && widthOf(short, size, bold) >= room; kept--)
    short = `${letters.slice(0, Math.ceil(kept / 2)).join('')}…${letters.slice(-Math.floor(kept / 2)).join('')}`;
  return short;
}
