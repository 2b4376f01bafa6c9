import type { Variant } from '../../course/site/site-data'
import type { Files, Suite } from '../../runner/suite'
import { languages } from './languages'

/** Every file that the learner may read, other than their own. */
export function readableFiles({ support, visible }: Variant): Files {
  return { ...support, ...visible.files }
}

/** The paths that the editor shows, starting with the solution's. */
export function tabsOf({ language, visible, tabs }: Variant): string[] {
  return [...new Set([languages[language].solutionFile, visible.path, ...tabs])]
}

/** What is run for anything but a verdict. */
export function visibleSuite({ language, timeout, support, visible }: Variant): Suite {
  return { language, timeout, support, visible }
}
