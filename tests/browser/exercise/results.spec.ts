import { doubling } from '../courses'
import { expect, tablet, test } from '../fixtures'

const doubler = (body) => `export function doubler(n: number): any {\n${body}\n}\n`

test('the results say what went wrong, and where', async ({ page, learner, small }) => {
  await learner.open(small.url, doubling.id)

  await test.step('a failing test shows both values, its line and its own output; the console shows once', async () => {
    expect(
      await learner.run(`console.log('<b>chargé</b>')\n${doubler("console.log('n vaut', n); return n + 1")}`),
    ).toBe('failed')
    const failing = learner.test('Deux')
    await expect(failing.getByRole('definition')).toHaveText(['4', '3'])
    await expect(failing.getByRole('figure', { name: 'Sortie du test' })).toHaveText(
      /^Sortie du test\s*n vaut 2\s*$/,
    )
    await expect(learner.results.getByText('<b>chargé</b>')).toHaveCount(1)
    await expect(page.getByRole('figure', { name: 'Console' })).toHaveText(/^Console\s*<b>chargé<\/b>\s*$/)

    await failing.getByRole('button', { name: 'visible.test.ts, ligne 9' }).click()
    await expect(page.getByRole('tab', { name: 'visible.test.ts' })).toHaveAttribute('aria-selected', 'true')
    await expect(page.locator('.active-line-number')).toHaveText('9')

    // What was printed before loading failed is shown too, with the line.
    await page.getByRole('tab', { name: 'solution.ts' }).click()
    expect(await learner.run("console.log('avant')\nthrow new Error('cassé')")).toBe('load-error')
    await expect(page.getByRole('figure', { name: 'Console' })).toContainText('avant')
    await expect(learner.results.getByRole('button', { name: 'solution.ts, ligne 2' })).toBeVisible()
  })

  await test.step('a hidden test gives its title and hint but none of its values, and a visible one shows any value', async () => {
    expect(
      await learner.run(doubler('if (n > 2) { console.log(n); throw new Error(String(n)) }\nreturn n * 2')),
    ).toBe('failed')
    await expect(learner.test('Grand nombre')).toContainText('Pense aux grands nombres.')
    expect(await page.content()).not.toMatch(/40.?321|80.?642/)

    // A Map, a Set, a BigInt, a function and a cycle read as in a debugger.
    await learner.run(
      doubler(
        "const o: any = { m: new Map([['a', 1]]), s: new Set([2]), b: 3n, doubler }\no.o = o\nreturn o",
      ),
    )
    await expect(learner.test('Deux').getByRole('definition').last()).toHaveText(
      /Map.*"a": 1.*Set.*2.*3n.*Function doubler.*Circ/s,
    )
  })

  await test.step('a syntax error is one message on its line, and no test runs', async () => {
    expect(await learner.run(doubler('  return n * * 2'))).toBe('compile-error')
    await expect(learner.results.getByText('Erreur de syntaxe')).toHaveCount(1)
    await expect(learner.results.getByText('non lancé')).toHaveCount(2)
    await expect(page.locator('.fault-line')).toHaveCount(1)
    await learner.results.getByRole('button', { name: 'solution.ts, ligne 2' }).click()
    await page.keyboard.press('Delete')
    await expect(page.locator('.fault-line')).toHaveCount(0)
    expect(await learner.run()).toBe('passed')

    // A reserved word used as a name is refused, with the way round it.
    expect(await learner.run(doubler('const { function, ...reste } = { function: n }'))).toBe('compile-error')
    await expect(learner.results).toContainText('function: fonction')
  })
})

test.describe('on a tablet', () => {
  test.use(tablet)

  test('runaway code and 500 tests leave the page usable', async ({ page, learner, varied }) => {
    await learner.open(varied.url, doubling.id)

    await test.step('a flood of output is cut and says so, and a flood of code is refused and is no attempt', async () => {
      await learner.run(`console.log('début' + 'x'.repeat(10_000_000))\n${doubling.solution}`)
      await expect(page.getByRole('figure', { name: 'Console' })).toContainText(
        /débutxxx.*la suite a été coupée/s,
      )
      expect(await learner.run(`// ${'x'.repeat(96)}\n`.repeat(10_001))).toBe('compile-error')
      await expect(learner.results).toContainText(/la limite est de 1\s000\s000 caractères/)
      await learner.button('Historique').click()
      await expect(page.getByRole('list', { name: 'Versions' }).getByRole('listitem')).toHaveCount(1)
      await learner.button('Fermer').click()
    })

    await test.step('an endless loop names its test, leaves the page usable and does not run on reload', async () => {
      expect(await learner.run(doubler('while (n === 2) {}\nreturn n * 2'))).toBe('timeout')
      await expect(learner.test('Un').first()).toContainText('réussi')
      await expect(learner.test('Deux')).toContainText('temps écoulé')
      await expect(learner.results.getByText('cherche une boucle')).toHaveCount(1)

      expect(await learner.run('while (true) {}')).toBe('timeout')
      await expect(learner.results.getByText('cherche une boucle')).toHaveCount(1)
      await page.reload()
      expect(await learner.code()).toBe('while (true) {}')
      expect(await learner.run(doubling.solution)).toBe('passed')
      await learner.button('Historique').click()
      await expect(page.getByRole('list', { name: 'Versions' }).getByRole('button')).toHaveText([
        /3 tests réussis/,
        /Temps écoulé/,
        /Temps écoulé/,
        /3 tests réussis/,
      ])
      await page.keyboard.press('Escape')
    })

    await test.step('among 500 tests the failing one is shown, with its conversation and its notes', async () => {
      await learner.moveTo('suite/nombres', 'Nombres')
      expect(await learner.run(doubler('return n === 432 ? 0 : n * 2'))).toBe('failed')
      const failing = learner.test('Nombre 432')
      await expect(failing).toBeInViewport()
      await expect(failing.getByRole('list', { name: 'Conversation' }).getByRole('listitem')).toHaveText([
        'Utilisateur Double <i>432</i>',
        'Appel d’outil doubler(432)',
      ])
      await expect(failing).toContainText('remarque à part')
      await learner.button('Afficher les 500 tests').click()
      await expect(learner.test('Nombre')).toHaveCount(500)
    })
  })
})
