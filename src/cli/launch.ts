#!/usr/bin/env node
/**
 * Starts the command. Compiling it would be most of a short command's time, so the build keeps V8's bytecode
 * beside each chunk. Node 20 takes that only for a plain script, and so the chunks are CommonJS and are loaded here.
 */
import type { Script as CompiledScript } from 'node:vm';

// An `import` of these would load every part of them.
const { existsSync, readFileSync, writeFileSync } = process.getBuiltinModule('node:fs');
const { createRequire, wrap } = process.getBuiltinModule('node:module');
const { dirname } = process.getBuiltinModule('node:path');
const { Script } = process.getBuiltinModule('node:vm');

const require = createRequire(import.meta.url);
const chunks = new Map<string, { script: CompiledScript; exports: unknown }>();

/** Bytecode suits only the Node that made it. Any other finds none, and compiles as usual. */
function bytecodeOf(path: string): string {
  return `${path}.${process.version}-${process.platform}-${process.arch}.bytecode`;
}

function load(name: string): unknown {
  if (!name.startsWith('./')) return require(name);
  const path = require.resolve(name);
  let chunk = chunks.get(path);
  if (!chunk) {
    const cachedData = existsSync(bytecodeOf(path)) ? readFileSync(bytecodeOf(path)) : undefined;
    chunk = { script: new Script(wrap(readFileSync(path, 'utf8')), { filename: path, cachedData }), exports: {} };
    chunks.set(path, chunk);
    chunk.script.runInThisContext()(chunk.exports, load, chunk, path, dirname(path));
  }
  return chunk.exports;
}

/** For the build: keeps all that has been compiled so far. */
export function keepBytecode(): void {
  for (const [path, { script }] of chunks) writeFileSync(bytecodeOf(path), script.createCachedData());
}

load('./main.cjs');
