import type { ReactNode } from 'react'
import type { TestStatus } from '../../../runner/verdict/verdict'

/** Drawn by the style sheet, so that a new verdict changes one class per test. */
export function StatusIcon({ status }: { status: TestStatus }): ReactNode {
  return <span className={`status-icon ${status}`} aria-hidden />
}
