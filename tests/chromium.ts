import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, join } from 'node:path'
import { chromium } from '@playwright/test'

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const usualPlaces = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
]

function installed(): string | undefined {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((dir) => names.map((name) => join(dir, name)))
  return process.env.CHROME_PATH ?? [...onPath, ...usualPlaces, chromium.executablePath()].find(existsSync)
}

/** `CHROME_PATH`, else a Chrome or Chromium of this machine, else one installed on first need. */
export function chromiumPath(): string {
  const found = installed()
  if (found) return found
  // Debian's package comes with its libraries, and from a mirror that a closed network usually allows.
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    spawnSync('apt-get update -qq && apt-get install -y -qq chromium', { shell: true, stdio: 'inherit' })
  }
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli')
  if (!installed()) execFileSync(process.execPath, [cli, 'install', 'chromium'], { stdio: 'inherit' })
  return installed()!
}

export const chromiumArguments = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
]
