import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { chromiumOptions } from './chromium'

export default function installBrowser() {
  if (chromiumOptions.executablePath || existsSync(chromium.executablePath())) return
  execSync('npx playwright install chromium', { stdio: 'inherit' })
}
