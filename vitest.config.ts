import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{app,cli,course,progress,runner,server,tests}/**/*.test.{ts,tsx}'],
    exclude: ['**/node_modules/**', '**/fixtures/**'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
})
