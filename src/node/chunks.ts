/**
 * Loads the built code. Compiling it would be most of a short command's time, so the build keeps V8's bytecode beside
 * each chunk. Node's own compile cache won't do, since it keeps no function that is compiled on its first call.
 * Bytecode can be offered only for a plain script, and so the chunks are CommonJS.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const chunks = new Map<string, { script: Script; exports: unknown }>();

/** Bytecode suits only the Node that made it. Any other finds none, and compiles as usual. */
function bytecodeOf(path: string): string {
  return `${path}.${process.version}-${process.platform}-${process.arch}.bytecode`;
}

/** @param name A chunk's starts with `./`. Any other is a package's, or one of Node's. */
export function load(name: string): unknown {
  if (!name.startsWith('./')) return require(name);
  const path = join(import.meta.dirname, name);
  let chunk = chunks.get(path);
  if (!chunk) {
    const cachedData = existsSync(bytecodeOf(path)) ? readFileSync(bytecodeOf(path)) : undefined;
    const code = `(function (exports, require, module, __filename, __dirname) {${readFileSync(path, 'utf8')}\n})`;
    chunk = { script: new Script(code, { filename: path, cachedData }), exports: {} };
    chunks.set(path, chunk);
    chunk.script.runInThisContext()(chunk.exports, load, chunk, path, import.meta.dirname);
  }
  return chunk.exports;
}

/** For the build: keeps all that has been compiled so far. */
export function keepBytecode(): void {
  for (const [path, { script }] of chunks) writeFileSync(bytecodeOf(path), script.createCachedData());
}
