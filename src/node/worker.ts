import { setFlagsFromString } from 'node:v8';
import { workerData } from 'node:worker_threads';
import type { PoolSettings } from './pool.js';

// The rules are many small functions, and inlining more of them makes fights a quarter quicker. Inlining a whole
// fight gains more still, but takes a second and some 30 MB to compile.
const { inlineAll }: PoolSettings = workerData;
const [each, together] = inlineAll ? [2000, 30_000] : [1000, 4000];
setFlagsFromString(`--max-inlined-bytecode-size=${each}`);
setFlagsFromString(`--max-inlined-bytecode-size-cumulative=${together}`);
setFlagsFromString(`--max-inlined-bytecode-size-absolute=${2 * together}`);

export { playBatch as default } from '../run/batch.js';
