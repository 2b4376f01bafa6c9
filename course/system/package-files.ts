import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** A file that ships in the package, whether this code runs bundled or from its source. */
export function packageFile(...path: string[]): string {
  return join(fileURLToPath(import.meta.resolve('#built/app')), '..', '..', ...path)
}
