import { Hono } from 'hono'
import * as z from 'zod/mini'
import type { AnswerKey, TeacherHome } from '../api'
import { addressOf, bodyOf, nameSchema, refuse } from '../http/requests'
import type { Services } from '../http/services'
import { createThrottle } from '../http/throttle'
import { limits } from '../limits'
import { accountOfLink, invite, spendInvitation } from './invitations'

const email = z.pipe(
  z.string().check(z.trim(), z.toLowerCase(), z.maxLength(254)),
  z.email('Cette adresse e-mail est incomplète ou mal écrite.'),
)
const passwordRule = 'Un mot de passe compte de 10 à 128 caractères.'
const password = z.string().check(z.minLength(10, passwordRule), z.maxLength(128, passwordRule))

const signUpSchema = z.object({ token: z.string(), name: nameSchema, email, password })
const signInSchema = z.object({ email, password: z.string() })
const linkSchema = z.object({ token: z.string() })
const resetSchema = z.object({ token: z.string(), password })

export function accountRoutes({ database, course, auth, urls }: Services): Hono {
  const byAccount = createThrottle(limits.signInsPerAccountMinute, 60)
  const byAddress = createThrottle(limits.signInsPerAddressMinute, 60)

  return new Hono()
    .get('/', async (context) => {
      const { id, name } = await auth.teacher(context)
      const rows = await database
        .selectFrom('classes')
        .leftJoin('learners', 'learners.classId', 'classes.id')
        .select(({ fn }) => ['classes.id', 'classes.name', fn.count('learners.id').as('learners')])
        .where('teacherId', '=', id)
        .groupBy('classes.id')
        .orderBy('classes.createdAt', 'desc')
        .execute()
      const classes = rows.map((row) => ({ ...row, learners: Number(row.learners) }))
      return context.json({ name, classes } satisfies TeacherHome)
    })

    .get('/answers', async (context) => {
      await auth.teacher(context)
      const variants = course.variants.filter(({ exercise }) => exercise === context.req.query('exercise'))
      return context.json(
        variants.map(({ language, reference, suite }): AnswerKey => ({
          language,
          reference: reference && JSON.parse(reference.json),
          hidden: suite.hidden?.files[suite.hidden.path],
        })),
      )
    })

    .post('/link', async (context) => {
      const { token } = await bodyOf(context, linkSchema)
      return context.json({ email: await accountOfLink(database, token) })
    })

    .post('/sign-up', async (context) => {
      const { token, ...account } = await bodyOf(context, signUpSchema)
      await spendInvitation(database, token, ['first', 'colleague'], () => auth.signUp(context, account))
      return context.json({})
    })

    .post('/sign-in', async (context) => {
      const credentials = await bodyOf(context, signInSchema)
      const address = addressOf(context)
      if (!byAccount.spend(`${address} ${credentials.email}`) || !byAddress.spend(address))
        refuse(429, 'Trop d’essais : attends une minute, puis réessaie.')
      await auth.signIn(context, credentials)
      return context.json({})
    })

    .post('/password', async (context) => {
      const body = await bodyOf(context, resetSchema)
      const account = await accountOfLink(database, body.token)
      await spendInvitation(database, body.token, ['password'], ({ teacherId }) =>
        auth.setPassword(teacherId!, body.password),
      )
      await auth.signIn(context, { email: account!, password: body.password })
      return context.json({})
    })

    .post('/sign-out', async (context) => {
      await auth.signOut(context)
      return context.json({})
    })

    .post('/invitations', async (context) => {
      const { id } = await auth.teacher(context)
      return context.json({ link: await invite(database, 'colleague', id), urls: urls() })
    })
}
