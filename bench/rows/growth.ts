// The painted verdict at ten times the usual size, against ten times its cost at the usual size.
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { writeExport } from '../../progress/export-file'
import { newStamp, type ProgressRecord } from '../../progress/records'
import { doubling, smallCourse, writeFiles } from '../../tests/browser/courses'
import { etabli, inScratch } from '../command'
import { openForTiming } from '../painted-verdict'
import type { Row } from '../row'
import { browsing } from '../site'

interface Size {
  tests?: number
  lines?: number
  attempts?: number
}

function repeat(count: number, text: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => text(index)).join('')
}

async function importAttempts(page: Page, url: string, count: number): Promise<void> {
  const records = Array.from({ length: count }, (_, index): ProgressRecord => ({
    ...newStamp({ exercise: doubling.id, language: 'typescript' }),
    kind: 'attempt',
    revision: '',
    files: { 'solution.ts': `// ${index}\n`.repeat(200) },
    status: 'failed',
    tests: ['failed'],
    xp: 0,
  }))
  await page.goto(url)
  await page.getByRole('link', { name: /^Ton profil/ }).click()
  const chooser = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: 'Importer un fichier' }).click()
  const buffer = Buffer.from(writeExport('petit-cours', { records, drafts: [] }))
  await (await chooser).setFiles({ name: 'export.json', mimeType: 'application/json', buffer })
  await page.getByText(/Import terminé/).waitFor()
  await page.goto('about:blank')
}

function verdictsAt({ tests = 5, lines = 0, attempts = 0 }: Size): Promise<number[]> {
  const header = "import { expect, test } from 'vitest'\nimport { doubler } from './solution'\n"
  const visible =
    header + repeat(tests, (n) => `test('Nombre ${n}', () => {\n  expect(doubler(${n})).toBe(${2 * n})\n})\n`)
  const source =
    doubling.solution +
    repeat(
      lines / 4,
      (n) => `export function plus${n}(n: number): number {\n  const total = n + ${n}\n  return total\n}\n`,
    )
  return inScratch(async (scratch) => {
    const [course, site] = [join(scratch, 'course'), join(scratch, 'site')]
    writeFiles(course, smallCourse({ 'piste/doubler/typescript/visible.test.ts': visible }))
    await etabli(undefined, 'build', course, '--out', site)
    return browsing(site, async (browser, url) => {
      const page = await browser.newPage()
      if (attempts > 0) await importAttempts(page, url, attempts)
      const time = await openForTiming(page, url, doubling.id)
      const samples = []
      for (let round = 0; round < 14; round++) samples.push(await time(source, 500))
      return samples.slice(7)
    })
  })
}

const sizes = { tests: 500, lines: 5_000, attempts: 5_000 }

export const rows: Row[] = Object.entries(sizes).map(([what, size]) => ({
  name: `growth-${what}`,
  unit: 'ms',
  target: 0.9,
  measure: async () => ({
    peer: (await verdictsAt({ [what]: size / 10 })).map((time) => 10 * time),
    ours: await verdictsAt({ [what]: size }),
  }),
}))
