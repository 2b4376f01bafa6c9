import type { Step } from '../../../runner/probes/probe'
import { resumesAt } from './moves'

export function isTestBody({ file, caller }: Step, testFile: string): boolean {
  return file === testFile && caller === undefined
}

export function callName(step: Step, testFile: string): string {
  if (step.name === undefined) return 'le fichier'
  return step.name || (isTestBody(step, testFile) ? 'le test' : 'une fonction anonyme')
}

/** What happens at a step. The value that it carries, if any, is shown after. */
export function stepText(steps: Step[], at: number, testFile: string): string {
  const step = steps[at]!
  const name = callName(step, testFile)
  const subject = step.name ? name : name[0]!.toUpperCase() + name.slice(1)
  const line = step.lines[0]
  switch (step.kind) {
    case 'call':
      return `${subject} commence.`
    case 'line':
      return resumesAt(steps, at)
        ? `${subject} reprend à la ligne ${line}.`
        : `La ligne ${line} va s’exécuter.`
    case 'return':
      return isTestBody(step, testFile) ? `${subject} se termine.` : `${subject} renvoie`
    case 'yield':
      return `${subject} se met en pause et produit`
    case 'throw':
      return `Une erreur interrompt la ligne ${line} :`
  }
}
