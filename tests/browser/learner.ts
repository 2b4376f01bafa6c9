import { expect, type Page } from '@playwright/test'

/** Runs in the page, in any browser. CodeMirror draws only the lines in view, and its element knows the whole text. */
export function codeMirrorText(): string | undefined {
  return document.querySelector<any>('#editor .cm-content')?.cmTile.view.state.doc.toString()
}

/** The exercise page, as a learner uses it. */
export function learnerOn(page: Page) {
  const editor = page.getByRole('textbox', { name: /^Éditeur de code/ })
  const results = page.getByRole('region', { name: 'Résultats' })

  const isCodeMirror = () => editor.evaluate((element) => element.matches('.cm-content'))

  /** With no key for CodeMirror, which tests use in frames: keys may still go to the page around another site's frame. */
  async function selectAll() {
    const inCodeMirror = await editor.evaluate((element: any) => {
      element.focus()
      const view = element.cmTile?.view
      view?.dispatch({ selection: { anchor: 0, head: view.state.doc.length } })
      return Boolean(view)
    })
    if (!inCodeMirror) await page.keyboard.press('ControlOrMeta+a')
    return { inCodeMirror }
  }

  /** Replaces the code by pasting, which neither indents nor closes brackets. */
  async function write(source: string) {
    const { inCodeMirror } = await selectAll()
    if (source === '' || !inCodeMirror) await page.keyboard.press('Delete')
    await editor.evaluate((element, text) => {
      const clipboardData = new DataTransfer()
      clipboardData.setData('text/plain', text)
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
    }, source)
  }

  /** Copies the code: the editor draws only the lines in view. */
  async function code() {
    if (await isCodeMirror()) return page.evaluate(codeMirrorText)
    await selectAll()
    return editor.evaluate((element) => {
      const clipboardData = new DataTransfer()
      element.dispatchEvent(new ClipboardEvent('copy', { clipboardData, bubbles: true, cancelable: true }))
      return clipboardData.getData('text/plain').replaceAll('\r\n', '\n')
    })
  }

  /** Runs `source`, or what the editor holds. Gives the verdict's status, or null when there is no verdict. */
  async function run(source?: string) {
    if (source !== undefined) await write(source)
    const anywhere = page.locator('[data-runs]')
    const runs = Number(await anywhere.getAttribute('data-runs'))
    await page.getByRole('button', { name: 'Lancer les tests' }).click()
    await expect(anywhere).toHaveAttribute('data-runs', String(runs + 1), { timeout: 60_000 })
    return anywhere.getAttribute('data-status')
  }

  return {
    editor,
    results,
    verdict: results.getByRole('status'),
    xp: page.getByRole('banner').getByText(/XP/),
    write,
    code,
    run,
    button: (name: string) => page.getByRole('button', { name, exact: true }),
    /** Switches language, and waits until typing goes to that language's file. */
    async choose(language: string) {
      await page.getByRole('button', { name: language, exact: true }).click()
      const name = language === 'Python' ? /solution\.py/ : /solution\.ts/
      await page.getByRole('textbox', { name }).waitFor({ state: 'attached' })
    },
    /** One test's row in the results. */
    test: (title: string) => results.locator('ol[aria-label="Tests"] > li').filter({ hasText: title }),
    /** Goes to another exercise without loading the page again, which costs as much as six runs. */
    async moveTo(exercise: string, title: string) {
      await page.evaluate((hash) => (location.hash = hash), `/${exercise}`)
      await page.getByRole('heading', { level: 1, name: title }).waitFor()
      await editor.waitFor({ state: 'attached' })
    },
    /** Opens an exercise, and waits until typing works. */
    async open(site: string, exercise: string) {
      await page.goto(`${site}#/${exercise}`)
      await editor.waitFor({ state: 'attached' })
    },
  }
}
