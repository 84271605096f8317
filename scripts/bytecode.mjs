import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** Each is small enough to need no threads. Those change V8's flags, and bytecode suits only the flags it was made under. */
const REHEARSALS = [
  '--help',
  'check tomb',
  'odds pool',
  'odds task qualities',
  'odds bleed',
  'odds attack starter',
  'replay starter',
  'run starter --fights 200',
  'run tomb --fights 5',
];

/** V8 compiles a function when it is first called, so the command is run, and what it compiled is kept for `chunks.ts`. */
export function writeBytecode() {
  using scratch = mkdtempDisposableSync(join(tmpdir(), 'unbowed-'));
  for (const words of REHEARSALS)
    execFileSync(process.execPath, [resolve('scripts/rehearse.mjs'), ...words.split(' ')], {
      cwd: scratch.path,
      stdio: 'pipe',
      encoding: 'utf8',
    });
}
