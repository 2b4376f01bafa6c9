import './teacher.css'
import type { ReactNode } from 'react'
import type { TeacherHome } from '../../../server/api'
import { Failure } from '../../ui/failure'
import { isUnauthorized } from '../request'
import { usePolled } from '../use-polled'
import { NewPassword, SignIn, SignUp } from './account-pages'
import { ClassBoard } from './class-board'
import { ClassList } from './class-list'

function SignedIn({ classId }: { classId?: string }): ReactNode {
  const { data, error, refresh } = usePolled<TeacherHome>('api/teacher', 30)
  if (isUnauthorized(error)) return <SignIn onDone={refresh} />
  if (data)
    return classId ? (
      <ClassBoard id={classId} onSignedOut={refresh} />
    ) : (
      <ClassList home={data} onChange={refresh} />
    )
  if (!error) return <main className="starting">Chargement…</main>
  return (
    <main>
      <Failure title="Le serveur ne répond pas." onRetry={refresh} />
    </main>
  )
}

export function TeacherPages({ page, argument }: { page: string; argument?: string }): ReactNode {
  if (page === 'invitation') return <SignUp token={argument ?? ''} />
  if (page === 'mot-de-passe') return <NewPassword token={argument ?? ''} />
  return <SignedIn key={argument} classId={argument} />
}
