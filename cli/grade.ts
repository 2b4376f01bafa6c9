import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { basename, parse } from 'node:path'
import { locateCourse } from '../course/folder/locate'
import { withRunners } from '../course/runner-pool'
import { courseData } from '../course/site/course-data'
import { exportLimitBytes, oversizedExport, type ParsedExport, parseExport } from '../progress/export-file'
import { gradeExports } from '../server/grading/grade-exports'
import { tidyName } from '../server/names'
import { gradesCsv } from '../server/report/csv'
import { byName } from '../server/report/grid'
import { servedCourse } from '../server/served-course'
import { counted, printable, progress, refuseErrors } from './terminal'
import { type Arguments, UsageError } from './usage'

function readExport(path: string, course: string): ParsedExport {
  try {
    if (statSync(path).size > exportLimitBytes) return { status: 'refused', message: oversizedExport }
    return parseExport(new TextDecoder().decode(readFileSync(path)), course)
  } catch (error) {
    return {
      status: 'refused',
      message: `Ce fichier est introuvable ou illisible (${(error as NodeJS.ErrnoException).code}).`,
    }
  }
}

export async function run({ positionals, values, flags }: Arguments): Promise<number> {
  const [first = '', ...rest] = positionals
  // A name that leads nowhere and has no extension was meant as the course's folder, and is reported as one.
  const isFolder =
    statSync(first, { throwIfNoEntry: false })?.isDirectory() ?? (rest.length > 0 && !parse(first).ext)
  const folder = isFolder ? first : undefined
  const paths = [...new Set(folder ? rest : positionals)]
  if (paths.length === 0) throw new UsageError('Il manque l’argument <export.json…>.')
  const out = values.get('out')
  if (out?.endsWith('.json'))
    throw new UsageError('L’option --out attend le nom du fichier CSV, pas celui d’un export.')

  const data = await withRunners((pool) =>
    courseData(locateCourse(folder), pool, { onProgress: progress('Exercices') }),
  )
  refuseErrors(
    data.problems.filter(({ severity }) => severity === 'error'),
    'Le cours doit d’abord être corrigé',
  )
  const course = servedCourse(data)

  const files = paths.flatMap((path) => {
    const parsed = readExport(path, course.id)
    if (parsed.status === 'read')
      return {
        path,
        progress: parsed.file.progress,
        name: tidyName(parsed.file.name ?? '').slice(0, 100) || tidyName(parse(path).name),
      }
    console.error(printable(`${path} : ${parsed.message}`))
    return []
  })
  if (files.length === 0) return 1
  // A file gives its own name: two that give the same are told apart, never merged.
  const learners = files.map((file) => {
    const namesakes = files.filter(({ name }) => name === file.name)
    const sameFileName = namesakes.filter(({ path }) => basename(path) === basename(file.path)).length > 1
    return namesakes.length > 1
      ? { ...file, name: `${file.name} (${sameFileName ? file.path : basename(file.path)})` }
      : file
  })

  const rows = byName(await gradeExports(course, learners, progress('Solutions')))
  const csv = gradesCsv(rows, course.exercises, { totals: flags.has('totals') })
  if (out) writeFileSync(out, csv)
  else process.stdout.write(csv)
  const refused = paths.length - files.length
  console.error(`${counted(files.length, 'export noté', 'exports notés')}, ${counted(refused, 'refusé')}.`)
  return refused > 0 ? 1 : 0
}
