import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'

/** Browsers take their language from the system's locale, which `inFrance` makes from Linux's definition. */
export const hasFrenchLocale = existsSync('/usr/share/i18n/locales/fr_FR')

const locales = resolve('.etabli/locales')
const locale = 'fr_FR.UTF-8'

/** It takes seconds, so it is kept. */
function makeLocale(): void {
  mkdirSync(locales, { recursive: true })
  const folder = mkdtempSync(join(locales, 'new-'))
  execFileSync('localedef', ['--inputfile=fr_FR', '--charmap=UTF-8', folder])
  // Another test file may have made it meanwhile.
  if (existsSync(join(locales, locale))) rmSync(folder, { recursive: true })
  else renameSync(folder, join(locales, locale))
}

/**
 * Runs a command as on a French learner's machine. A driver's emulation would not do: it reaches only the frames and
 * workers that the driver is attached to.
 */
export function inFrance(command: string[]): string[] {
  if (!existsSync(join(locales, locale))) makeLocale()
  return ['env', `LOCPATH=${locales}`, `LC_ALL=${locale}`, 'LANGUAGE=fr_FR', 'TZ=Europe/Paris', ...command]
}
