import { join } from 'node:path'
import { chromium, type Page } from '@playwright/test'
import { chromiumArguments, chromiumPath } from '../../chromium'
import { serve } from '../../server/command'
import { password } from '../../server/people'
import { doubling, smallCourse, writeFiles } from '../courses'
import { expect, tablet, test } from '../fixtures'
import { learnerOn } from '../learner'
import { idleTypeCheckers, oneCore } from '../lighter-page'
import { fill, press } from '../class/school'
import { framedLearner, host, pageAround } from './lms'

/** The whole browser, set to block third-party cookies. Without partitions, it then refuses a frame all storage. */
function strictBrowser(profile: string) {
  writeFiles(profile, { 'Default/Preferences': JSON.stringify({ profile: { cookie_controls_mode: 1 } }) })
  return chromium.launchPersistentContext(profile, {
    ...tablet,
    executablePath: chromiumPath(),
    args: [...chromiumArguments, '--js-flags=--liftoff-only'],
  })
}

async function toNewTab(page: Page, part = 'body') {
  const button = page.frame('activity')!.locator(part).getByRole('button', { name: 'nouvel onglet' })
  return (await Promise.all([page.waitForEvent('popup'), button.click()]))[0]
}

test('a frame that is refused cookies and storage works, and its work and sign-in go to a new tab', async ({
  small,
}, { outputDir }) => {
  writeFiles(join(outputDir, 'cours'), smallCourse())
  const [school, browser, platform] = await Promise.all([
    serve(join(outputDir, 'cours')),
    strictBrowser(join(outputDir, 'profile')),
    host((request, response) => {
      const url = new URL(request.url!, 'http://host').searchParams.get('url') ?? ''
      response.writeHead(200, { 'Content-Type': 'text/html' }).end(pageAround(url))
    }),
  ])
  try {
    for (const script of [idleTypeCheckers, oneCore]) await browser.addInitScript(script)
    const page = browser.pages()[0]!
    page.on('dialog', (dialog) => void dialog.accept())
    async function embed(url: string) {
      await page.goto(`http://localhost:${platform.port}/?url=${encodeURIComponent(url)}`)
      return framedLearner(page)
    }

    let framed = await embed(`${small.url}#/${doubling.id}`)
    await expect(framed.frame.evaluate(() => localStorage.length)).rejects.toThrow(/SecurityError/)
    await expect(framed.frame.getByRole('alert')).toContainText('n’enregistre rien dans ce cadre')
    expect(await framed.run(doubling.solution)).toBe('passed')
    let tab = await toNewTab(page)
    await expect(framed.frame.getByText('enregistré dans l’autre onglet')).toBeVisible()
    await expect.poll(learnerOn(tab).code).toBe(doubling.solution)
    await page.bringToFront()
    await framed.write('// tapé après')
    await expect.poll(learnerOn(tab).code).toBe('// tapé après')
    await expect(learnerOn(tab).xp).toHaveText(/^10\sXP/)
    await tab.close()

    framed = await embed(school.url + school.link)
    await expect(framed.frame.getByRole('main')).toContainText('refuse à ce cadre le cookie de connexion')
    tab = await toNewTab(page, 'main')
    await fill(tab, 'Nom', 'Enseignante')
    await fill(tab, 'Adresse e-mail', 'prof@lycee.example')
    await fill(tab, 'Mot de passe', password)
    await press(tab, 'Créer mon compte')
    await fill(tab, 'Nom de la classe', 'Groupe A')
    await press(tab, 'Créer la classe')
    const link = await tab.getByLabel('Lien à partager').inputValue()
    await tab.close()

    framed = await embed(link)
    await expect(framed.frame.getByRole('main')).toContainText('retenir qui tu es')
    tab = await toNewTab(page, 'main')
    await fill(tab, 'Ton nom', 'Élève A')
    await press(tab, 'Rejoindre la classe')
    await expect(tab.getByText('Tout ton travail est envoyé.')).toBeVisible()
    await tab.close()

    // The next person at this computer works in the frame, and the tab is still Élève A's.
    framed = await embed(`${school.url}#/${doubling.id}`)
    await framed.write('// une autre personne')
    tab = await toNewTab(page)
    await expect(tab.getByRole('alert')).toContainText('connecté au nom de Élève A')
    expect(await learnerOn(tab).code()).toBe(doubling.starter)
    await press(tab, 'C’est moi')
    await expect.poll(learnerOn(tab).code).toBe('// une autre personne')
  } finally {
    await Promise.all([browser.close(), school.stop()])
    platform.close()
  }
})
