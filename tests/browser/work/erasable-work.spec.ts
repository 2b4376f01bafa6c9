import type { Page } from '@playwright/test'
import { expectNoViolation } from '../axe'
import { classroomHost, doubling } from '../courses'
import { expect, tablet, test } from '../fixtures'

const reminder = (page: Page) => page.getByText('qui peut l’effacer sans prévenir')
const goHome = (page: Page) => page.getByRole('banner').getByRole('link', { name: 'Établi' }).click()

test.use(tablet)

test('the browser is asked to keep the work at a success, once, never on arrival, and the advice goes if it agrees', async ({
  page,
  context,
  learner,
  small,
}) => {
  await page.addInitScript(() => {
    const { persist } = StorageManager.prototype
    window.requests = 0
    StorageManager.prototype.persist = function () {
      window.requests++
      return persist.call(this)
    }
  })
  const requests = () => page.evaluate(() => window.requests)
  await learner.open(small.url, doubling.id)
  expect(await learner.run()).toBe('failed')
  expect(await requests()).toBe(0)
  expect(await learner.run(doubling.solution)).toBe('passed')
  expect(await learner.run()).toBe('passed')
  expect(await requests()).toBe(1)
  await expect(reminder(page)).toBeHidden()

  await goHome(page)
  await expect(reminder(page)).toBeVisible()

  await page.reload()
  await expect(learner.xp).toHaveText('10 XP')
  expect(await requests()).toBe(0)

  const devtools = await context.newCDPSession(page)
  const { browserContextId } = (await devtools.send('Target.getTargetInfo')).targetInfo
  await devtools.send('Browser.grantPermissions', { browserContextId, permissions: ['durableStorage'] })
  await learner.open(small.url, doubling.id)
  expect(await learner.run(doubling.solution)).toBe('passed')
  await goHome(page)
  await page.getByText('Tout est réussi').waitFor()
  expect(await page.evaluate(() => navigator.storage.persisted())).toBe(true)
  await expect(reminder(page)).toBeHidden()
})

test('on a classroom’s address the home page advises an export, until the work is in one', async ({
  page,
  learner,
  small,
}) => {
  const url = small.url.replace('127.0.0.1', classroomHost)
  await page.goto(url)
  await page.getByRole('link', { name: 'Commencer' }).waitFor()
  await expect(reminder(page)).toBeHidden()

  await learner.open(url, doubling.id)
  expect(await learner.run(doubling.solution)).toBe('passed')
  await goHome(page)
  await expect(reminder(page)).toBeVisible()
  await expectNoViolation(page)
  await page.getByRole('link', { name: 'En garder une copie' }).click()
  await expect(page.getByText('Safari le fait après sept jours')).toBeVisible()
  await learner.button('Exporter ma progression').click()
  await goHome(page)
  await page.getByText('Tout est réussi').waitFor()
  await expect(reminder(page)).toBeHidden()

  await learner.open(url, doubling.id)
  await learner.run()
  await goHome(page)
  await expect(reminder(page)).toBeVisible()
})
