import { setFlagsFromString } from 'node:v8';

// The rules are many small functions. Letting V8 inline them all makes fights a third quicker.
const INLINING = { size: 2000, 'size-cumulative': 30_000, 'size-absolute': 60_000 };
for (const [limit, bytes] of Object.entries(INLINING)) setFlagsFromString(`--max-inlined-bytecode-${limit}=${bytes}`);

export { playBatch as default } from '../run/batch.js';
