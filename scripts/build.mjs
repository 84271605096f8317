// Bundles the command, the library and the worker into dist/.
import { readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const shared = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
  outdir: 'dist',
};

rmSync('dist', { recursive: true, force: true });
await Promise.all([
  build({
    ...shared,
    entryPoints: { cli: 'src/cli/main.ts', index: 'src/index.ts' },
    splitting: true,
    define: { UNBOWED_VERSION: JSON.stringify(version) },
  }),
  // On its own, so that a thread loads the engine and nothing else.
  build({ ...shared, entryPoints: { worker: 'src/node/worker.ts' } }),
]);
