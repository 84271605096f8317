import { setFlagsFromString } from 'node:v8';
import { workerData } from 'node:worker_threads';
import type { PoolSettings } from './pool.js';

// The rules are many small functions, and inlining more of them makes fights a quarter quicker. Inlining a whole
// fight gains a little more, but takes a second to compile, so it is kept for long runs.
const { long }: PoolSettings = workerData;
const [each, together] = long ? [2000, 30_000] : [460, 4000];
setFlagsFromString(`--max-inlined-bytecode-size=${each}`);
setFlagsFromString(`--max-inlined-bytecode-size-cumulative=${together}`);
setFlagsFromString(`--max-inlined-bytecode-size-absolute=${2 * together}`);

export { playBatch as default } from '../run/batch.js';
