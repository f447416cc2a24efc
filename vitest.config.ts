import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,training,build}/**/*.test.ts'],
    exclude: ['**/node_modules', 'training/native/install'],
    setupFiles: ['test-support/seed.ts'],
    // Generous, because some tests train a model: speed is for the benchmarks to judge.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
