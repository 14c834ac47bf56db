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
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Object')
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
