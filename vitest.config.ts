import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{app,cli,course,progress,runner,scripts,server,tests}/**/*.test.{ts,tsx}'],
    globalSetup: 'tests/programs.ts',
    exclude: ['**/node_modules/**', '**/fixtures/**'],
    // Tests start browsers and sandboxes of their own: with more at once, some would outrun their time limits.
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
})
