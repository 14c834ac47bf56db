import { expect, expectNoAxeViolation, focusEditor, region, test, verdict } from './helpers.ts'

const bar = (page) => page.getByRole('navigation', { name: 'Presenter' })
const codeSize = (page) =>
  region(page, 'Submitted')
    .locator('.view-lines')
    .evaluate((lines) => Number.parseFloat(getComputedStyle(lines).fontSize))

test('has large type, and keys for next, previous and reveal', async ({ page }) => {
  await page.goto('./#lesson/quiz')
  const usual = await codeSize(page)
  await page.getByRole('button', { name: 'Scenario' }).click()
  await page.getByRole('button', { name: 'Present to a room' }).click()
  await expect(bar(page)).toBeFocused()
  await expect.poll(() => codeSize(page)).toBeGreaterThan(usual * 1.25)
  await page.keyboard.press('+')
  await expect.poll(() => codeSize(page)).toBeGreaterThan(usual * 1.45)

  for (const [key, step, text] of [
    ['r', 2, '200'],
    ['ArrowRight', 3, 'Will this write be accepted?'],
    ['PageDown', 3, '409'],
    ['ArrowLeft', 2, '200'],
  ]) {
    await page.keyboard.press(key)
    await expect(bar(page)).toContainText(`Step ${step} of 6`)
    await expect(verdict(page)).toContainText(text)
  }
  await page.reload()
  await expect(bar(page)).toContainText('Step 2 of 6')
  await page.keyboard.press('Escape')
  await expect(bar(page)).toHaveCount(0)
  await expect.poll(() => codeSize(page)).toBe(usual)
  expect(page.url()).not.toContain('?present')
})

test('leaves the editor and the tabs their keys', async ({ page }) => {
  await page.goto('./?present#lesson/create')
  await focusEditor(page, 'Submitted')
  for (const key of ['ArrowRight', 'PageDown', 'Escape']) await page.keyboard.press(key)
  await page.getByRole('tab', { name: 'Changes' }).press('ArrowRight')
  await expect(region(page, 'Result').getByRole('tab', { selected: true })).toHaveText('Object')
  await expect(bar(page)).toContainText('Step 1 of 3')
})

for (const colorScheme of ['light', 'dark'])
  test(`fits a phone, with no axe violation (${colorScheme})`, async ({ page }) => {
    await page.emulateMedia({ colorScheme })
    await page.setViewportSize({ width: 390, height: 844 })
    await page.goto('./?present#lesson/create')
    await expect(verdict(page)).toContainText('201')
    await expect(bar(page)).toBeInViewport()
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390)
    await expectNoAxeViolation(page)
  })

test.describe('on a projector', () => {
  test.use({ viewport: { width: 1280, height: 720 } })

  test('goes on to the next lesson, whose verdicts stay hidden', async ({ page }) => {
    await page.goto('./?present#lesson/create/3')
    await page.getByLabel('Hide verdicts').check()
    await page.keyboard.press('PageDown')
    await expect(verdict(page)).toContainText('422')
    await page.keyboard.press('PageDown')
    await expect(page.getByRole('heading', { name: 'Replace: the whole object' })).toBeVisible()
    await expect(verdict(page)).toContainText('Will this write be accepted?')
    await page.keyboard.press('PageUp')
    await expect(bar(page)).toContainText('Step 3 of 3')
  })

  test('shows what a step is about, and scrolls by key', async ({ page }) => {
    for (const [step, pane, text] of [
      ['create/3', 'Submitted', 'replicas: -1'],
      ['hot-loop/5', 'Result', 'Loops.'],
      ['duplicate-ports/4', 'Result', 'targetPort: 1053'],
      ['apply/3', 'Result', 'size: null'],
      ['file-mode/2', 'Result', 'defaultMode: 420'],
    ]) {
      await page.goto(`./?present#lesson/${step}`)
      await expect(region(page, 'Submitted').locator('.view-lines')).toBeVisible()
      await expect(region(page, pane).getByText(text).first()).toBeInViewport({ ratio: 0.9 })
    }
    await expect(region(page, 'Errors')).toContainText('created')
    for (let presses = 0; presses < 20; presses++) await page.keyboard.press('ArrowUp')
    await expect(region(page, 'Result').getByText('kind: Deployment')).toBeInViewport()
    await expect(region(page, 'Existing')).toBeHidden()
    await page.keyboard.press('e')
    await expect(region(page, 'Existing')).toBeVisible()
  })
})
