import type { Files } from '../../../runner/suite'
import type { Examine, Finding } from '../../session/findings'
import { readableFiles, visibleSuite } from '../../site/variant-files'
import { mended, readCode, type Syntax } from './code-spans'
import { diagnosisOf, type Scene } from './diagnosis'
import { inquire } from './inquiry'
import { loadFeedback } from './load-feedback'

function withValidCharacters(work: Files, syntax: Syntax): Files | undefined {
  const changed = Object.entries(work).flatMap(([path, text]) => {
    const { invalidCharacters } = readCode(text, syntax)
    return invalidCharacters.length > 0 ? [[path, mended(text, invalidCharacters)]] : []
  })
  return changed.length > 0 ? { ...work, ...Object.fromEntries(changed) } : undefined
}

/** The feedback of a variant's language, as a session asks for it. */
export const examine: Examine = async (variant, work) => {
  const { feedbackLanguage: language } = await loadFeedback[variant.language]()
  const scene: Scene = { language, work, starter: variant.starter, files: readableFiles(variant) }
  return {
    read(problem): Finding | undefined {
      const diagnosis = diagnosisOf(problem, scene)
      if (diagnosis?.kind !== 'invalid-character') return diagnosis
      return { ...diagnosis, mend: (present) => withValidCharacters(present, language.syntax) }
    },
    experiment: (verdict, watchCalls) => inquire(visibleSuite(variant), verdict, scene, watchCalls),
  }
}
