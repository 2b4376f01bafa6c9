import { expectNoViolation } from '../axe'
import { doubling, firstKata } from '../courses'
import { expect, test } from '../fixtures'

const [alt, control, shift] = [1, 2, 8]

/** Each key's character, place and Windows code. Windows reports AltGr as Ctrl and Alt; a Mac uses Option. */
const azerty = [
  ...[
    ['~', 'Digit2', 50],
    ['#', 'Digit3', 51],
    ['{', 'Digit4', 52],
    ['[', 'Digit5', 53],
    ['|', 'Digit6', 54],
    ['\\', 'Digit8', 56],
    ['@', 'Digit0', 48],
    [']', 'Minus', 219],
    ['}', 'Equal', 187],
    ['€', 'KeyE', 69],
  ].map((key) => [...key, control | alt]),
  ['{', 'Digit5', 53, alt],
  ['[', 'Digit5', 53, alt | shift],
  ['|', 'KeyL', 76, alt | shift],
  [']', 'Minus', 219, alt | shift],
  ['}', 'Minus', 219, alt],
]

test('in both editors, AltGr and dead keys type their characters and fire no shortcut', async ({
  page,
  context,
  learner,
  small,
}) => {
  await learner.open(small.url, doubling.id)
  await test.step('in Monaco', typeOnAzerty)
  await learner.button('Éditeur simple').click()
  await test.step('in the plain editor', typeOnAzerty)

  async function typeOnAzerty() {
    await learner.editor.press('ControlOrMeta+a')
    await page.keyboard.press('Delete')
    await page.evaluate(() => {
      window.taken = []
      addEventListener('keydown', (event) => window.taken.push(event), true)
    })
    const devtools = await context.newCDPSession(page)
    async function press(key, place, windowsVirtualKeyCode, modifiers = 0) {
      for (const type of ['rawKeyDown', 'keyUp'])
        await devtools.send('Input.dispatchKeyEvent', {
          type,
          key,
          code: place,
          windowsVirtualKeyCode,
          modifiers,
        })
    }
    for (const key of azerty) {
      await press(...key)
      await page.keyboard.insertText(key[0])
    }
    for (const [dead, composed] of ['^ê', '¨ë', '^^', '``', '``']) {
      await press('Dead', 'BracketLeft', 229)
      await devtools.send('Input.imeSetComposition', { text: dead, selectionStart: 1, selectionEnd: 1 })
      await page.keyboard.insertText(composed)
    }
    // The system types a key's character only if the page has not taken the key.
    const taken = await page.evaluate(() =>
      window.taken.filter((event) => event.defaultPrevented).map((event) => event.key),
    )
    expect(taken).toEqual([])
    await page.keyboard.press('Control+Alt+Enter')
    await expect(learner.results).toHaveAttribute('data-running', 'false')
    await expect(learner.results).toHaveAttribute('data-runs', '0')
    expect((await learner.code()).trimEnd()).toBe('~#{[|\\@]}€{[|]}êë^``')
  }
})

test('the plain editor is remembered, and solves the exercise from the keyboard alone', async ({
  page,
  learner,
  small,
}) => {
  await learner.open(small.url, doubling.id)
  await learner.write('// commencé')
  await learner.button('Éditeur simple').press('Enter')
  const requested = []
  page.on('request', (request) => requested.push(request.url()))
  await page.reload()
  await expect(learner.editor).toHaveValue('// commencé')

  await learner.editor.press('ControlOrMeta+a')
  await page.keyboard.type('export function doubler(n: number): number {\nreturn m * 2\n')
  await page.keyboard.press('Shift+Tab')
  await page.keyboard.type('}\n')
  await expect(learner.editor).toHaveValue(doubling.solution.replace('n * 2', 'm * 2'))
  await page.keyboard.press('Control+Enter')
  await learner.results
    .getByRole('button', { name: /ligne 2/i })
    .first()
    .press('Enter')
  await expect(learner.editor).toBeFocused()
  await page.keyboard.press('Shift+End')
  await page.keyboard.type('return n')
  await page.keyboard.press('Tab')
  await page.keyboard.type(' * 2')
  await expect(learner.editor).toHaveValue(doubling.solution.replace('n * 2', 'n   * 2'))
  await page.keyboard.press('Control+Enter')
  await expect(learner.verdict).toContainText('Bravo !')
  await expect(learner.verdict).toHaveAttribute('aria-live', 'polite')

  await expect(page.getByText('Échap puis Tab pour quitter l’éditeur')).toBeVisible()
  await page.keyboard.press('Escape')
  await page.keyboard.press('Tab')
  await expect(learner.editor).not.toBeFocused()
  await learner.button('Réinitialiser').press('Enter')
  await expect(learner.editor).toHaveValue(doubling.starter)
  expect(requested.filter((url) => url.includes('monaco'))).toEqual([])
})

test('when Monaco cannot be downloaded the plain editor takes over, and a retry keeps the code', async ({
  page,
  context,
  learner,
  small,
}) => {
  await context.route('**/assets/monaco-*.js', (route) => route.abort())
  await learner.open(small.url, doubling.id)
  await expect(page.getByRole('alert')).toContainText('L’éditeur complet n’a pas pu être téléchargé.')
  await learner.editor.fill(doubling.solution)
  expect(await learner.run()).toBe('passed')
  await expectNoViolation(page)
  await context.unrouteAll()
  await learner.button('Réessayer').click()
  await expect(learner.button('Formater')).toBeVisible()
  expect(await learner.code()).toBe(doubling.solution)
})

test.describe('on a 360 px touch screen', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true })

  test('the kata is solved in the plain editor, with its symbol keys', async ({ page, learner, katas }) => {
    await page.goto(`${katas.url}#/${firstKata.id}`)
    await page.getByRole('tab', { name: 'Code' }).tap()
    await expect(learner.button('Éditeur simple')).toHaveAttribute('aria-pressed', 'true')
    const solution = firstKata.read('typescript/solution.ts').trimEnd()
    await learner.editor.fill(solution.slice(0, -1))
    await learner.button('Insérer }').tap()
    await expect(learner.editor).toBeFocused()
    await expect(learner.editor).toHaveValue(solution)
    // The numbered copy behind the text gives it all the height that it needs.
    expect(
      await learner.editor.evaluate((area) => area.scrollHeight - area.clientHeight),
    ).toBeLessThanOrEqual(1)
    await expectNoViolation(page)
    await learner.button('Lancer les tests').tap()
    await expect(learner.verdict).toContainText('Bravo !')
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
  })
})
