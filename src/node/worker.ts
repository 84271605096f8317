import { setFlagsFromString } from 'node:v8';
import { workerData } from 'node:worker_threads';
import { type Parcel, playBatch } from '../run/batch.js';
import type { PoolSettings } from './pool.js';

/** V8's limits, in bytes of bytecode: for each function that it inlines, and for all that go into one. */
function inlineUpTo(each: number, together: number): void {
  setFlagsFromString(`--max-inlined-bytecode-size=${each}`);
  setFlagsFromString(`--max-inlined-bytecode-size-cumulative=${together}`);
  setFlagsFromString(`--max-inlined-bytecode-size-absolute=${2 * together}`);
}

// The rules are many small functions, and inlining all the short ones makes fights a quarter quicker. The long ones,
// such as the loop over Charms, are best compiled once.
const { inlining }: PoolSettings = workerData;
if (inlining === 'more') inlineUpTo(280, 12_000);
else inlineUpTo(220, 8000);

// Inlined, `map` and `filter` make lists of another shape. A study compiles variants often enough for that to happen,
// and V8 would then throw away all its work on the fights.
setFlagsFromString('--no-turbo-inline-array-builtins');

// V8 would guess that the score sheet's sums stay whole, and spend twenty instructions on each to make sure.
setFlagsFromString('--no-additive-safe-int-feedback');

let played = 0;

export default function play(parcel: Parcel): string {
  // Inlining a whole plain fight gains a fifth more, but takes a second and some 30 MB to compile. So its parts are
  // compiled first, to be played meanwhile.
  if (inlining === 'all' && played++ === 1) inlineUpTo(2000, 30_000);
  // Text is the least that a finished task can hold on to. Once a thread has moved a buffer, V8 checks all of them.
  return JSON.stringify(playBatch(parcel));
}
