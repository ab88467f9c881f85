import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    name: 'webkit',
    include: ['tests/webkit/**/*.test.ts'],
    testTimeout: 600_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 120_000, interval: 250 } },
  },
});
