import { defineConfig } from '@playwright/test'
import { chromiumOptions } from './tests/browser/chromium'

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  globalSetup: './tests/browser/install-browser.ts',
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { locale: 'fr-FR', viewport: { width: 1366, height: 860 }, launchOptions: chromiumOptions },
})
