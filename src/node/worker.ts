import { setFlagsFromString } from 'node:v8';

// The rules are many small functions. Letting V8 inline more of them makes fights a quarter quicker.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=8000 --max-inlined-bytecode-size-absolute=16000');

export { playBatch as default } from '../run/batch.js';
