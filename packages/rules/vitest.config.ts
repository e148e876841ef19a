import { defineConfig } from 'vitest/config';

// The rules keep nothing between runs, so test files can share the modules that they load.
export default defineConfig({
  test: { pool: 'threads', isolate: false, maxWorkers: 2, testTimeout: 60_000 },
});
