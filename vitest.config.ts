import { defineConfig } from 'vitest/config';

// Generous, because these tests start processes on machines that may be busy. None is timed.
export default defineConfig({ test: { testTimeout: 60_000, hookTimeout: 60_000 } });
