import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'

/** Browsers take their language from the system's locale, which `inFrance` makes from Linux's definition. */
export const hasFrenchLocale = existsSync('/usr/share/i18n/locales/fr_FR')

/**
 * Runs a command as on a French learner's machine. A driver's emulation would not do: it reaches only the frames and
 * workers that the driver is attached to.
 */
export function inFrance(profile: string, command: string[]): string[] {
  const locale = 'fr_FR.UTF-8'
  execFileSync('localedef', ['--inputfile=fr_FR', '--charmap=UTF-8', join(profile, locale)])
  return ['env', `LOCPATH=${profile}`, `LC_ALL=${locale}`, 'LANGUAGE=fr_FR', 'TZ=Europe/Paris', ...command]
}
