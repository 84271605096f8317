import { setFlagsFromString } from 'node:v8';
import { workerData } from 'node:worker_threads';
import { move } from 'piscina';
import { type Parcel, playBatch } from '../run/batch.js';
import type { PoolSettings } from './pool.js';

// The rules are many small functions, and inlining all the short ones makes fights a quarter quicker. The long ones,
// such as the loop over Charms, are best compiled once. Inlining a whole plain fight gains more still, but takes a
// second and some 30 MB to compile.
const { inlineAll }: PoolSettings = workerData;
const [each, together] = inlineAll ? [2000, 30_000] : [220, 8000];
setFlagsFromString(`--max-inlined-bytecode-size=${each}`);
setFlagsFromString(`--max-inlined-bytecode-size-cumulative=${together}`);
setFlagsFromString(`--max-inlined-bytecode-size-absolute=${2 * together}`);

/** The tally is handed over as bytes. Left here, it would stay until the next full collection, with the task that holds it. */
export default (parcel: Parcel): unknown => move(new TextEncoder().encode(JSON.stringify(playBatch(parcel))));
