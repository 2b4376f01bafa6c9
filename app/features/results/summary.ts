import type { RunStatus, TestStatus } from '../../../runner/verdict/verdict'
import { counted } from '../../ui/french'

const stops: Partial<Record<RunStatus, string>> = {
  'compile-error': 'Ton code ne compile pas',
  'load-error': 'Ton code ne se charge pas',
  timeout: 'Temps écoulé',
  crashed: 'L’exécution s’est interrompue',
}

export function summaryOf(status: RunStatus, tests: TestStatus[]): string {
  const passed = tests.filter((test) => test === 'passed').length
  const total = tests.filter((test) => test !== 'skipped').length
  return stops[status] ?? `${counted(passed, 'test réussi', 'tests réussis')} sur ${total}`
}
