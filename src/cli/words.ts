import type { Heading } from '../study/plan.js';

/** The command line, less the options that change nothing in a report. */
export function wordsThatMatter({ partial, fights }: Partial<Heading> = {}): string[] {
  const idle = partial ? /^--(workers|out|format|fights|precision)(=|$)/ : /^--(workers|out|format)(=|$)/;
  // A queue's address may hold a password, and may be left out.
  const words = process.argv
    .slice(2)
    .filter((word, i, all) => !/^--queue(=|$)/.test(word) && (all[i - 1] !== '--queue' || word.startsWith('-')));
  const kept = words.filter((word, i) => !idle.test(word) && idle.exec(words[i - 1] ?? '')?.[2] !== '');
  return partial ? [...kept, '--fights', String(fights)] : kept;
}
