import { build } from 'rolldown';
import { defineConfig } from 'vitest/config';

/** The test runner puts a getter between every two modules, which slows fights severalfold. So batches come bundled. */
const bundledBatches = {
  name: 'bundled-batches',
  async load(id: string) {
    if (!id.endsWith('src/run/batch.ts')) return null;
    const { output } = await build({ input: id, platform: 'node', write: false });
    return output[0].code;
  },
};

export default defineConfig({
  plugins: [bundledBatches],
  define: { UNBOWED_VERSION: '"test"' },
  test: {
    testTimeout: 60_000,
    isolate: false,
    maxWorkers: 2,
    server: { deps: { external: [/\/dist\//] } },
    // It would keep that bundle for as long as batch.ts is the same, whatever became of the engine.
    fsModuleCache: false,
  },
});
