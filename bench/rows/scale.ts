import { appendFile, cp, mkdir, readdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { firstKata, shippedCourse } from '../../tests/track/shipped'
import { etabli, inScratch } from '../command'
import { type Row, timed } from '../row'
import { browsing } from '../site'

/** Copies of the first kata, each with sources of its own so that no cache answers for another. */
async function writeCourse(course: string, size: number): Promise<void> {
  const kata = dirname(firstKata('typescript').folder)
  await mkdir(join(course, 'piste'), { recursive: true })
  await cp(join(shippedCourse, 'README.md'), join(course, 'README.md'))
  await cp(join(kata, '../README.md'), join(course, 'piste/README.md'))
  for (let index = 0; index < size; index++) {
    const folder = join(course, 'piste', `${index}-kata-${index}`)
    await cp(kata, folder, { recursive: true, filter: (path) => basename(path) !== 'python' })
    for (const name of await readdir(folder, { recursive: true })) {
      if (name.endsWith('.ts')) await appendFile(join(folder, name), `// ${index}/${size}\n`)
      if (name.endsWith('.md')) await appendFile(join(folder, name), `\nCopie ${index}/${size}.\n`)
    }
  }
}

function timeCatalog(site: string): Promise<number> {
  return browsing(site, async (browser, url) => {
    const page = await browser.newPage()
    return timed(async () => {
      await page.goto(url)
      await page.locator('a[href$="/kata-50"]').waitFor({ state: 'attached' })
    })
  })
}

async function costAt(size: number, scratch: string): Promise<number> {
  const [course, site] = [join(scratch, `course-${size}`), join(scratch, `site-${size}`)]
  await writeCourse(course, size)
  const cache = join(scratch, 'cache')
  const build = await timed(() => etabli(cache, 'build', course, '--out', site))
  const catalog = await timeCatalog(site)
  const check = await timed(() => etabli(`${cache}-check-${size}`, 'check', course))
  console.error(
    `  ${size} exercises: build ${build.toFixed()} ms, catalog ${catalog.toFixed()} ms, check ${check.toFixed()} ms`,
  )
  return build + catalog + check
}

export const rows: Row[] = [
  {
    name: 'scale',
    unit: 'ms',
    target: 0.9,
    measure: () =>
      inScratch(async (scratch) => {
        // A machine compresses the page once, whatever the course's size.
        await writeCourse(join(scratch, 'first'), 1)
        await etabli(
          join(scratch, 'cache'),
          'build',
          join(scratch, 'first'),
          '--out',
          join(scratch, 'first-site'),
        )
        return { peer: [10 * (await costAt(100, scratch))], ours: [await costAt(1000, scratch)] }
      }),
  },
]
