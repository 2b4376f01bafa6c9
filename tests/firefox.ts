import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { findProgram } from './path-search'

const usualPlaces = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
]

/** `FIREFOX_PATH`, else a Firefox of this machine. */
export function firefoxPath(): string | undefined {
  return process.env.FIREFOX_PATH ?? findProgram(['firefox-esr', 'firefox'], usualPlaces)
}

export const firefoxPreferences = {
  // These keep Firefox to the test's own server: it may look up no name, and has no proxy to do so for it.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  // A page lives for seconds here, and Firefox would optimise the whole of its compilers' wasm.
  'javascript.options.wasm_optimizingjit': false,
  // Scripts then get the system's locale, whatever the language of the menus.
  'intl.regional_prefs.use_os_locales': true,
}

export function firefoxCommand(profile: string): string[] {
  const lines = Object.entries(firefoxPreferences).map(([name, value]) => `user_pref("${name}", ${value});`)
  writeFileSync(join(profile, 'user.js'), lines.join('\n'))
  return [firefoxPath()!, '--headless', '--no-remote', '--profile', profile]
}
