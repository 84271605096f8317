// Runs the built command with these arguments, and keeps what V8 compiled.
import { keepBytecode } from '../dist/cli.cjs';

process.on('exit', keepBytecode);
