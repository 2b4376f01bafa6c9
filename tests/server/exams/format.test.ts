import { Hono } from 'hono'
import { expect, test } from 'vitest'
import { buildCourse, exercisesOf, problemsOf } from '../../../course/built/built-course'
import { LiveCourse } from '../../../course/preview/live-course'
import { publishCourse } from '../../../course/site/publish-course'
import { examWorkId } from '../../../progress/exam-work'
import { writeExport } from '../../../progress/export-file'
import { newStamp } from '../../../progress/records'
import { holdAsset } from '../../../runner/node/held-assets'
import { assetUrl } from '../../../runner/packages'
import { paperFile, paperOf } from '../../../server/exams/paper'
import { servedCourse } from '../../../server/served-course'
import { etabli, folderWith } from '../../cli/command'
import { under } from '../../cli/courses'
import { textsOf } from '../../cli/publishing'
import { pool } from '../../shared-runners'
import { canaries, canariesIn, examCourse, tripling } from './exam-course'

const build = (files: object) => buildCourse(folderWith({ ...examCourse, ...files }), pool)

test('a site holds nothing of an exam’s exercise, not even a package, which its exam serves', async () => {
  const built = await build({})
  expect(problemsOf(built)).toEqual([])
  const [own, common] = ['ZZPACKAGE', 'common'].map((name) => ({
    name,
    version: '1',
    imported: [name],
    code: holdAsset(Buffer.from(name)),
  }))
  for (const { exam, variants } of exercisesOf(built))
    variants[0].suite.packages = exam ? [own, common] : [common]
  const site = await publishCourse(built)
  const all = JSON.stringify(textsOf(site))
  expect(canariesIn(all, [...Object.values(canaries).flat(), 'ZZPACKAGE', 'controle'])).toEqual([])

  const [course, exam] = [servedCourse(built, site), { exercises: [tripling.id], hints: 0 } as const]
  const urls = paperOf(course, exam, '/exam')[0].variants[0].packages!.map(({ code }) => assetUrl(code))
  expect(urls[1]).toBe(assetUrl(common.code))
  const app = new Hono().get('/exam/:file', (context) =>
    paperFile(context, course, exam, context.req.param('file')),
  )
  expect(await (await app.request(urls[0])).text()).toBe('ZZPACKAGE')
})

test('a published link to an exam’s exercise is reported', async () => {
  const built = await build({ 'piste/README.md': `---\ntitle: Piste\n---\n[La suite](../${tripling.id})\n` })
  expect(problemsOf(built)).toMatchObject([
    { severity: 'warning', message: expect.stringMatching(/^Ce lien mène à un exercice d’examen/) },
  ])
})

test('its author still previews, checks, tests and grades it', async () => {
  const exercise = examWorkId({ exam: 'exam', sitting: 'sitting', exercise: tripling.id })
  const attempt = {
    ...newStamp({ exercise, language: 'typescript' }),
    kind: 'attempt',
    revision: '',
    files: { 'solution.ts': tripling.solution },
    status: 'passed',
    tests: [],
    xp: 0,
  }
  const folder = folderWith({
    ...under('exercises', examCourse),
    'copie.ts': tripling.almost,
    'export.json': writeExport('petit-cours', { records: [attempt], drafts: [] }, 'Élève'),
  })
  const { site } = await new LiveCourse(`${folder}/exercises`, pool, '').read()
  expect(site.catalog.tracks[0].exercises).toMatchObject([{ id: tripling.id, exam: true }])
  const [checked, tested, graded] = await Promise.all([
    etabli(folder, 'check', `exercises/${tripling.id}`),
    etabli(folder, 'test', `exercises/${tripling.id}`, 'copie.ts'),
    etabli(folder, 'grade', 'export.json'),
  ])
  expect(checked).toMatchObject({ code: 0, out: expect.stringContaining('1 exercice') })
  expect(tested).toMatchObject({ code: 1, out: expect.stringContaining('ZZSECRET') })
  expect(graded.out).toContain(`${tripling.id};oui`)
})
