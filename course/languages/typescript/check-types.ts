import { execFile } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import type { VariantSources } from '../../folder/variant'
import { packageFile } from '../../system/package-files'
import type { Problems } from '../../problems'
import { scratchFolder } from '../../system/scratch'

/** Wrong solutions are left out: a type error may be the very mistake that one stands for. */
export async function checkTypes(variants: VariantSources[], problems: Problems): Promise<void> {
  const folder = scratchFolder()
  const files = variants.flatMap(({ folder: code, language, suite }) =>
    [language.files.starter, language.files.solution, suite.visible.path, suite.hidden?.path].flatMap(
      (name) => (name ? join(code, name) : []),
    ),
  )
  const settings = (name: string): string => packageFile('templates', 'type-check', name)
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ extends: settings('base.json'), files: [settings('raw.d.ts'), ...files] }),
  )

  const tsc = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin', 'tsc')
  const output = await new Promise<string>((done, fail) => {
    execFile(
      process.execPath,
      [tsc, '--pretty', 'false', '--locale', 'fr'],
      { cwd: folder, maxBuffer: Infinity },
      (error, stdout) => {
        if (error && !/\): error TS/.test(stdout)) fail(new Error(`tsc failed: ${stdout}`, { cause: error }))
        else done(stdout)
      },
    )
  })
  for (const [, path = '', line, code, message] of output.matchAll(
    /^(.+?)\((\d+),\d+\): error (TS\d+): (.*(?:\r?\n {2}.*)*)/gm,
  )) {
    problems.warning(resolve(folder, path), Number(line), `Erreur de type ${code} : ${message}`)
  }
}
