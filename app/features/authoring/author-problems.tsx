import './authoring.css'
import type { ReactNode } from 'react'
import type { AuthorProblem } from '../../../course/site/site-data'
import { counted } from '../../ui/french'

export function AuthorProblems({ problems = [] }: { problems?: AuthorProblem[] }): ReactNode {
  if (problems.length === 0) return null
  return (
    <div role="alert" className="author-problems">
      <strong>{counted(problems.length, 'problème')} à corriger</strong>
      <ul>
        {problems.map(({ path, line, message, severity }, index) => (
          <li key={index} className={severity}>
            <code>
              {path}:{line}
            </code>
            {severity === 'warning' && 'Avertissement : '}
            {message}
          </li>
        ))}
      </ul>
    </div>
  )
}
