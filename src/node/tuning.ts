/** How V8 is to compile the fights in a worker. Its flags hold for the whole process. */
import type { Variant } from '../game/variant.js';
import { isPlain } from '../scenes/systems.js';

/** In bytes of bytecode: for each function that is inlined, and for all that go into one. The rules are many small ones. */
const INLINING = {
  /** The long functions, such as the loop over Charms, are best compiled once. */
  withCharms: { each: 220, together: 8000 },
  plain: { each: 460, together: 8000 },
  /** A whole fight as one function, in which it is a constant. That gains a fifth, for some tenths of a second and 20 MB. */
  whole: { each: 2000, together: 30_000 },
};

/** The batches for each worker that pay for that. */
const LONG_RUN = 10;

export function flagsFor(variants: Variant[], batchesEach: number): string[] {
  const plain = variants.length === 1 && batchesEach >= LONG_RUN ? INLINING.whole : INLINING.plain;
  const { each, together } = variants.every(isPlain) ? plain : INLINING.withCharms;
  return [
    `--max-inlined-bytecode-size=${each}`,
    `--max-inlined-bytecode-size-cumulative=${together}`,
    `--max-inlined-bytecode-size-absolute=${2 * together}`,
    // Inlined, `map` and `filter` make lists of another shape. A study compiles variants often enough for that to
    // happen, and V8 would then throw away all its work on the fights.
    '--no-turbo-inline-array-builtins',
  ];
}
