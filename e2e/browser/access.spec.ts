import { expect, expectNoAxeViolation, focusEditor, open, region, test, verdict } from './helpers.ts'
import { configMap, service, TCP, UDP } from './manifests.ts'

const STORY = [
  { verb: 'apply', submitted: service() },
  { verb: 'merge-patch', submitted: 'metadata: {labels: {a: b}}' },
  {
    verb: 'apply',
    submitted: `${service(TCP + UDP)}---\n${configMap('Bad')}`,
    note: 'A **note** with [a link](https://kubernetes.io/).',
  },
]

async function openStory(page, view = {}) {
  await open(page, STORY, { title: 'A story', view })
  await expect(region(page, 'Submitted').locator('.monaco-editor')).toBeVisible()
  await expect(page.getByRole('group', { name: 'Under each release' })).toBeVisible()
}

for (const colorScheme of ['light', 'dark'])
  test(`has no axe violation in the ${colorScheme} theme`, async ({ page }) => {
    test.slow()
    await page.emulateMedia({ colorScheme })
    await openStory(page, { gates: true, document: 0 })
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme)
    await expect(page.getByRole('searchbox')).toBeVisible()
    await expectNoAxeViolation(page)
    await openStory(page, { tab: 'compare' })
    await expect(page.getByRole('group', { name: 'Right side' })).toContainText('refused')
    await page.getByRole('button', { name: 'Share' }).click()
    await expect(page.getByRole('button', { name: 'Copy Markdown' })).toBeVisible()
    await expectNoAxeViolation(page)
  })

test('remembers the chosen theme', async ({ page }) => {
  await page.goto('./')
  await page.getByRole('button', { name: 'Dark theme' }).click()
  await page.reload()
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
})

test('fits 390 px', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 })
  await openStory(page, { gates: true, document: 0 })
  await page.getByRole('button', { name: 'Share' }).click()
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390)
  const parts = ['Existing', 'Submitted', 'Result', 'Errors', 'Feature gates'].map((name) => region(page, name))
  // The dialog's content loads when it opens.
  await expect(page.getByRole('textbox', { name: 'Iframe' })).toBeVisible()
  for (const part of [...parts, page.getByRole('dialog', { name: 'Share' })]) {
    const { x, width, height } = await part.boundingBox()
    expect([x >= 0, x + width <= 390, width > 340, height > 60]).toEqual([true, true, true, true])
  }
})

test("the Result's tabs keep to one line at 390 px", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 })
  await open(page, STORY)
  const tabs = region(page, 'Result').getByRole('tab')
  await expect(tabs).toHaveCount(8)
  expect(new Set(await tabs.evaluateAll((all) => all.map(({ offsetTop }) => offsetTop))).size).toBe(1)
})

test('Tab passes through the editors, and Escape frees it after typing', async ({ page }) => {
  await open(page, [{ verb: 'create', submitted: configMap('a') }])
  await focusEditor(page, 'Submitted')
  const editor = (name) => region(page, name).getByRole('textbox')
  await page.keyboard.press('ControlOrMeta+End')
  await page.keyboard.press('Tab')
  await page.keyboard.type('b: indented')
  await expect(region(page, 'Result')).toContainText('  b: indented')
  await expect(verdict(page)).toContainText('201')
  await page.keyboard.press('Escape')
  await page.keyboard.press('Tab')
  await expect(editor('Submitted')).not.toBeFocused()

  await page.getByRole('button', { name: 'Open a file in Existing' }).focus()
  await page.keyboard.press('Tab')
  await expect(editor('Existing')).toBeFocused()
  await page.keyboard.press('Tab')
  await expect(page.getByLabel('Verb', { exact: true })).toBeFocused()
  await page.getByRole('tab', { name: 'Changes' }).press('ArrowRight')
  await expect(page.getByRole('tab', { name: 'Object', selected: true })).toBeFocused()
})

test('the line under the editors can be dragged', async ({ page }) => {
  await openStory(page)
  const line = page.getByRole('separator', { name: 'Height of the editors' })
  const { y } = await line.boundingBox()
  await page.mouse.move(500, y)
  await page.mouse.down()
  await page.mouse.move(500, y - 90, { steps: 3 })
  await page.mouse.up()
  await expect.poll(async () => Math.abs((await line.boundingBox()).y - (y - 90))).toBeLessThan(3)
})
