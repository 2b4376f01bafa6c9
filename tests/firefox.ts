import { findProgram } from './path-search'

const usualPlaces = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
]

/** `FIREFOX_PATH`, else a Firefox of this machine. */
export function firefoxPath(): string | undefined {
  return process.env.FIREFOX_PATH ?? findProgram(['firefox-esr', 'firefox'], usualPlaces)
}
