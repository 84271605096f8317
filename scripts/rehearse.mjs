// Loads the built library, runs the built command with these arguments, and keeps what V8 compiled.
import { keepBytecode, load } from '../dist/chunks.cjs';

process.on('exit', keepBytecode);
load('./library.cjs');
load('./main.cjs');
