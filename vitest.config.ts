import { defineConfig } from 'vitest/config';

export default defineConfig({
  define: { UNBOWED_VERSION: '"test"' },
  test: { testTimeout: 60_000, isolate: false, maxWorkers: 2 },
});
