import { expect, focusEditor, open, paste, region, scenarioOf, test, verdict } from './helpers.ts'
import { configMap, LIVE_SERVICE, service } from './manifests.ts'

const created = (name) => ({ verb: 'create', submitted: configMap(name) })
const undo = (page) => page.getByRole('button', { name: 'Undo the last edit' })

test('one history covers typing, a mend and a verb, in the order in which they were made', async ({ page }) => {
  await page.goto('./')
  await page.getByRole('button', { name: 'Try a mistake' }).click()
  await expect(verdict(page)).toContainText('422')
  await focusEditor(page, 'Existing')
  await region(page, 'Errors').locator('.offer').first().click()
  await expect(verdict(page)).toContainText('200')
  await expect(region(page, 'Submitted').getByRole('textbox')).toBeFocused()
  await page.keyboard.press('ControlOrMeta+End')
  // In one go: a pause between two keys would make two edits of it.
  await page.keyboard.insertText('# typed')
  await page.getByLabel('Verb', { exact: true }).selectOption('create')
  await expect(verdict(page)).toContainText('409')

  await page.keyboard.press('ControlOrMeta+z')
  await expect(verdict(page)).toContainText('200')
  await expect(region(page, 'Submitted')).toContainText('typed')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(region(page, 'Submitted')).not.toContainText('typed')
  await expect(verdict(page)).toContainText('200')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(region(page, 'Submitted')).toContainText('"8443"')
  await expect(verdict(page)).toContainText('422')
  await page.keyboard.press('ControlOrMeta+Shift+z')
  await expect(verdict(page)).toContainText('200')
})

test('a live object that is mended in Existing is stored, and Undo takes the mend back whole', async ({ page }) => {
  await open(page, [{ verb: 'apply', submitted: service() }])
  await paste(page, 'Existing', `\`\`\`yaml\n${LIVE_SERVICE}\`\`\`\n`)
  await page.getByRole('button', { name: 'Keep only what is fenced' }).click()
  await expect(page.getByLabel('Got there by')).toHaveValue('store')
  await expect(verdict(page)).toContainText('200')
  await undo(page).click()
  await expect(page.getByLabel('Got there by')).toHaveValue('apply')
  await expect(region(page, 'Existing')).toContainText('```yaml')
})

test('New starts with no refusal, and can be undone', async ({ page }) => {
  await open(page, [created('mine')])
  await page.getByRole('button', { name: 'Scenario' }).click()
  await page.getByRole('button', { name: 'New', exact: true }).click()
  await expect(verdict(page)).toContainText('Nothing is submitted')
  await undo(page).click()
  await expect(verdict(page)).toContainText('ConfigMap/mine')
})

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true })

  test("the browser's own text area selects, clears and pastes, and a tap undoes", async ({ page }) => {
    await open(page, [{ ...created('first'), note: 'Mine' }, created('second')])
    const existing = page.getByRole('textbox', { name: 'Existing YAML' })
    await existing.clear()
    await expect(page.locator('.notice')).toContainText('with its note')
    await undo(page).tap()
    await expect(existing).toHaveValue(configMap('first'))

    await page.evaluate((text) => navigator.clipboard.writeText(text), configMap('Pasted'))
    await page.getByRole('textbox', { name: 'Submitted YAML' }).selectText()
    await page.keyboard.press('ControlOrMeta+v')
    await expect(verdict(page)).toContainText('422')
    await expect(region(page, 'Submitted').locator('.plain-numbers > .bad')).toHaveCount(1)
    await expect(page.locator('.monaco-editor')).toHaveCount(0)
    await expect.poll(() => scenarioOf(page.url()).steps[0].note).toBe('Mine')
  })
})
