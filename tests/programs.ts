import { chromiumPath, chromiumSpeaksFrench } from './chromium'
import { firefoxPath } from './firefox'
import { hasFrenchLocale } from './french'
import { findPostgres, findProgram } from './path-search'
import { hasPytest, pythonWithRecentPytest } from './runner/real-pytest'
import { webkitPath } from './webkit'

/** Before any test: gets a Chromium once for all the workers, and says what will be skipped. CI skips nothing. */
export default function setUp(): void {
  chromiumPath()
  const missing = Object.entries({
    Firefox: firefoxPath(),
    'WebKitGTK with its driver and Xvfb': webkitPath(),
    'Linux’s fr_FR locale': hasFrenchLocale,
    'Chromium’s French translation': chromiumSpeaksFrench(),
    'Python with pytest and pytest-asyncio': hasPytest,
    'Python with pytest 8.4 or later': pythonWithRecentPytest(),
    PostgreSQL: findPostgres(),
    OpenSSL: findProgram(['openssl']),
    prlimit: findProgram(['prlimit']),
  }).flatMap(([name, found]) => (found ? [] : name))
  if (missing.length === 0) return
  const list = `Not installed: ${missing.join('; ')}.`
  if (process.env.CI) throw new Error(`${list} See .ci/run.`)
  console.warn(`${list} The tests that need them are skipped.`)
}
