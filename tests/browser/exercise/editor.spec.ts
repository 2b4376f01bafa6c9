import { classroomHost, doubling } from '../courses'
import { expect, test } from '../fixtures'
import { withSupport } from '../varied-course'

test.use({ typeChecker: true })

test('type checking comes back on a retry, then the editor’s tools work, in French', async ({
  page,
  learner,
  varied,
}) => {
  await test.step('without type checking the tests still run', async () => {
    await page.context().route('**/typescript-worker-*.js', (route) => route.abort())
    await learner.open(varied.url, doubling.id)
    expect(await learner.run(`${doubling.solution}const texte: string = 1\n`)).toBe('passed')
    await expect(page.getByText('L’aide à la saisie n’a pas pu être téléchargée.')).toBeVisible()
    await page.context().unrouteAll()
    await learner.button('Réessayer').click()
  })

  await test.step('type errors, hover, completion and parameter hints', async () => {
    await expect(page.locator('.squiggly-error')).toHaveCount(1)
    await page.locator('.view-line').getByText('texte').hover()
    await expect(page.getByRole('tooltip').filter({ hasText: 'const texte: string' })).toContainText(
      "Impossible d'assigner le type",
    )

    await learner.editor.press('ControlOrMeta+End')
    await page.keyboard.type('doub')
    await expect(page.getByRole('option', { name: /^doubler/ })).toBeVisible()
    await page.keyboard.press('Tab')
    await page.keyboard.type('(')
    await expect(page.locator('.parameter-hints-widget')).toContainText('doubler(n: number): number')
  })

  await test.step('format, rename, comment, multi-cursor and find', async () => {
    await page.keyboard.press('Escape')
    await learner.write('const a=1\nconst b={a:a+a}')
    await learner.button('Formater').click()
    await expect(page.locator('.view-lines')).toContainText('const a = 1')
    expect(await learner.code()).toBe('const a = 1\nconst b = { a: a + a }')

    await page.keyboard.press('ArrowRight')
    for (let step = 0; step < 2; step++) await page.keyboard.press('ArrowLeft')
    await page.keyboard.press('F2')
    const newName = page.getByRole('textbox', { name: /Renommez/ })
    await expect(newName).toBeFocused()
    await newName.fill('un')
    await page.keyboard.press('Enter')
    await expect(page.locator('.view-lines')).toContainText('const un')
    expect(await learner.code()).toBe('const un = 1\nconst b = { a: un + un }')

    await learner.write('x\nx')
    await page.keyboard.press('ControlOrMeta+d')
    await page.keyboard.press('ControlOrMeta+d')
    await page.keyboard.type('7')
    expect(await learner.code()).toBe('7\n7')
    await page.keyboard.press('ControlOrMeta+/')
    expect(await learner.code()).toBe('// 7\n// 7')

    await page.keyboard.press('ControlOrMeta+f')
    await page.getByRole('textbox', { name: 'Rechercher' }).fill('7')
    await expect(page.locator('.matchesCount')).toHaveText(/sur 2$/)
    await page.keyboard.press('Escape')
  })

  await test.step('a narrow window keeps the editor in view, with its focus and its undo history', async () => {
    for (const [width, undone] of [
      [800, '7\n7'],
      [1366, 'x\nx'],
    ]) {
      await page.setViewportSize({ width, height: 860 })
      await expect(page.getByRole('separator')).toHaveCount(width > 860 ? 2 : 0)
      await expect(learner.editor).toBeFocused()
      await page.keyboard.press('ControlOrMeta+z')
      expect(await learner.code()).toBe(undone)
    }
  })

  await test.step('Tab indents, and leaves the editor after Escape as the page says', async () => {
    await expect(page.getByText('Échap puis Tab pour quitter l’éditeur')).toBeVisible()
    await learner.write('')
    await page.keyboard.press('Tab')
    await expect(learner.editor).toBeFocused()
    await page.keyboard.press('Escape')
    await page.keyboard.press('Tab')
    await expect(learner.editor).not.toBeFocused()
    expect(await learner.code()).toBe('  ')
  })

  await test.step('support files and lib/ are completed, read-only and never falsely underlined', async () => {
    const starter = withSupport['suite/appuis/typescript/starter.ts']
    await learner.moveTo('suite/appuis', 'Appuis')
    // The one true error shows that the checker has had its say: a worker has no `document`.
    expect(await learner.run(`${starter}export const page = () => document\n`)).toBe('passed')
    await expect(page.locator('.squiggly-error')).toHaveCount(1)

    for (const [typed, offered] of [
      ['tarifs.', 'facteur'],
      ["import * as d from './données'; d.", 'dizaine'],
      ["import * as c from '../../lib/calcul'; c.", 'multiplier'],
    ]) {
      await learner.write(starter + typed)
      await page.keyboard.press('Control+Space')
      await expect(
        page.getByRole('option', { name: new RegExp(`^${offered}, (Champ|Variable|Propriété)`) }),
      ).toBeVisible()
      await page.keyboard.press('Escape')
    }

    for (const [tab, text] of [
      ['lib/calcul.ts', 'a * b'],
      ['visible.test.ts', "from 'vitest'"],
    ]) {
      await page.getByRole('tab', { name: tab }).click()
      await expect(page.locator('.view-lines')).toContainText(text)
      await learner.write('effacé')
      expect(await learner.code()).toContain(text)
      await expect(page.locator('.squiggly-error')).toHaveCount(0)
    }
  })
})

test('Python gets its tools after the runner, on plain HTTP, and gives them up for another language', async ({
  page,
  context,
  learner,
  katas,
}) => {
  const [requested, arrived] = [[], []]
  let arrivedBeforeTools
  context.on('response', (response) => response.request().method() === 'GET' && arrived.push(response.url()))
  context.on('request', (request) => {
    requested.push(request.url())
    if (request.url().includes('pyright')) arrivedBeforeTools ??= [...arrived]
  })
  const pyright = async () => {
    const names = page.workers().map((worker) => worker.evaluate(() => self.name).catch(() => ''))
    return (await Promise.all(names)).filter((name) => name === 'pyright').length
  }
  await context.route('**/typescript-worker-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '' }),
  )
  await context.route('**/python-pyright-*.js', (route) => route.abort(), { times: 2 })
  await learner.open(
    katas.url.replace('127.0.0.1', classroomHost),
    'ai-engineering/resumer-une-conversation-longue',
  )
  await expect.poll(() => requested.some((url) => url.includes('typescript-worker'))).toBe(true)
  await learner.choose('Python')
  expect(await learner.run()).toBe('failed')
  const source = 'from lib.llm import compter_tokens\noutil = compter_tokens(txte)\n'

  await test.step('after a failed download, a retry underlines an undefined name in French', async () => {
    await learner.write(source)
    await expect(page.getByText('L’aide à la saisie n’a pas pu être téléchargée.')).toBeVisible()
    expect(arrivedBeforeTools).toContainEqual(expect.stringMatching(/python.*\.wasm/))
    await learner.button('Réessayer').click()
    await expect(page.locator('.squiggly-error')).toHaveCount(1)
    await page.locator('.view-line').getByText('txte').hover()
    await expect(page.getByRole('tooltip').filter({ hasText: /txte\s» n’est pas défini/ })).toBeVisible()
    expect(await pyright()).toBe(1)
  })

  await test.step('Enter breaks the line under a suggestion', async () => {
    await learner.editor.press('ControlOrMeta+End')
    await page.keyboard.type('x = ou')
    await expect(page.getByRole('option', { name: /^outil/ })).toBeVisible()
    await page.keyboard.type('\npass')
    expect(await learner.code()).toBe(`${source}x = ou\npass`)
  })

  await test.step('members, signatures and hover know the types in lib/', async () => {
    await learner.write(source)
    await page.keyboard.type('outil.bit_l')
    await expect(page.getByRole('option', { name: /^bit_length/ })).toBeVisible()
    await page.keyboard.press('Tab')
    await page.keyboard.type(' + compter_tokens(')
    await expect(page.locator('.parameter-hints-widget')).toContainText('str) -> int')
    await page.keyboard.press('Escape')
    await page
      .locator('.view-line')
      .nth(1)
      .hover({ position: { x: 15, y: 10 } })
    await expect(page.getByRole('tooltip').filter({ hasText: 'outil: int' })).toBeVisible()
  })

  await test.step('« Formater » formats, or says why it cannot', async () => {
    await learner.write('def f( a ):return [a,1')
    await learner.button('Formater').click()
    await expect(page.getByText('corrige-la avant de le formater')).toBeVisible()
    await learner.write('def f( a ):return [a,b]')
    await learner.button('Formater').click()
    await expect(page.locator('.view-line')).toHaveCount(3)
    expect(await learner.code()).toBe('def f(a):\n    return [a, b]\n')
  })

  await test.step('back in TypeScript, Pyright has gone and the type checker starts again', async () => {
    await context.unroute('**/typescript-worker-*.js')
    await learner.choose('TypeScript')
    await expect.poll(pyright).toBe(0)
    await learner.write('const faux: string = 1')
    await expect(page.locator('.squiggly-error')).toHaveCount(1)
  })
})
