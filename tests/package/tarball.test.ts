import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { promisify } from 'node:util'
import sirv from 'sirv'
import { expect, onTestFinished, test } from 'vitest'
import { learnerOn } from '../browser/learner'
import { idleTypeCheckers, oneCore } from '../browser/lighter-page'
import { sharedChromium } from '../chromium'
import { folderWith } from '../cli/command'

const run = promisify(execFile)

test(
  'installed from its tarball with no install script, the package makes a course that can be solved in a browser',
  { timeout: 480_000 },
  async () => {
    const cwd = folderWith({ 'package.json': '{ "private": true }' })
    // dist/ is already built, and other tests are reading it.
    const packed = await run('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', cwd])
    const tarball = packed.stdout.trim().split('\n').at(-1)
    await run(
      'npm',
      ['install', '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund', `./${tarball}`],
      { cwd },
    )
    expect(existsSync(join(cwd, 'node_modules/vitest'))).toBe(false)

    const etabli = (...args: string[]) => run(join(cwd, 'node_modules/.bin/etabli'), args, { cwd })
    await etabli('init', 'cours')
    await etabli('new', 'bases/records', 'cours')
    const report = JSON.parse((await etabli('check', 'cours', '--json')).stdout)
    const proven = { tests: { typescript: 3, python: 3 } }
    expect(report).toMatchObject({ ok: true, problems: [], exercises: [proven, proven] })

    const doublings = Array.from({ length: 29 }, (_, n) => `m${n + 1} = m${n} + m${n}`)
    writeFileSync(join(cwd, 'bombe.ts'), `enum Bombe { m0 = 'x', ${doublings.join()} }`)
    const bombed = await etabli('test', 'cours/bases/records', 'bombe.ts', '--json').catch(
      (failure) => failure,
    )
    expect(JSON.parse(bombed.stdout)).toMatchObject({
      status: 'compile-error',
      problem: { code: 'too-complex' },
    })

    await etabli('build', 'cours', '--out', 'public/un/sous-dossier')

    const server = createServer(sirv(join(cwd, 'public')))
    onTestFinished(() => void server.close())
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const page = await (await sharedChromium()).newPage({ locale: 'fr-FR' })
    onTestFinished(() => page.close())
    for (const script of [idleTypeCheckers, oneCore]) await page.addInitScript(script)
    const learner = learnerOn(page)
    await learner.open(
      `http://127.0.0.1:${(server.address() as AddressInfo).port}/un/sous-dossier/`,
      'bases/records',
    )
    expect(await learner.run()).toBe('failed')
    expect(
      await learner.run(readFileSync(join(cwd, 'cours/bases/records/typescript/solution.ts'), 'utf8')),
    ).toBe('passed')
    await page.getByRole('banner').getByText('10 XP').waitFor()
  },
)
