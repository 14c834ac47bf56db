import { readFile } from 'node:fs/promises'
import { expect, open, paste, region, scenarioOf, test, verdict } from './helpers.ts'
import { configMap } from './manifests.ts'

const TWO_STEPS = [
  { verb: 'create', submitted: configMap('a') },
  { verb: 'apply', submitted: configMap('a', 'a: two') },
]

test('continues from a result, goes back, removes a step and replays', async ({ page }) => {
  await open(page, TWO_STEPS)
  const steps = page.getByRole('navigation', { name: 'Steps' })
  await expect(steps).toHaveCount(0)
  await page.getByRole('button', { name: 'Continue from this result' }).click()
  await expect(verdict(page)).toContainText('Nothing was stored')
  await steps.getByRole('button', { name: /^2 apply/ }).click()
  await paste(page, 'Submitted', configMap('a', 'a: edited'))
  await steps.getByRole('button', { name: 'Next step' }).click()
  await expect(region(page, 'Existing')).toContainText('then step 2')
  await expect(region(page, 'Result').getByRole('deletion').filter({ hasText: 'a: edited' })).toBeVisible()

  await steps.getByRole('button', { name: 'Remove step 3' }).click()
  await expect(steps).toHaveCount(0)
  await page.getByRole('button', { name: 'Undo', exact: true }).click()
  await expect(steps.getByRole('button', { name: /^3 apply.*accepted/ })).toBeVisible()
  // The first step's verdict shows only for a moment, which a poll could miss.
  const verdicts = await verdict(page).evaluateHandle((line) => {
    const seen = []
    const changes = { subtree: true, childList: true, characterData: true }
    new MutationObserver(() => seen.push(line.textContent)).observe(line, changes)
    return seen
  })
  await steps.getByRole('button', { name: 'Replay' }).click()
  await expect.poll(async () => (await verdicts.jsonValue()).join()).toContain('201')
  await expect(steps.getByRole('button', { name: /^3 apply/ })).toHaveAttribute('aria-current', 'step')
})

test('hides all of the answer until the reader has predicted it', async ({ page }) => {
  const note = 'Once more.\n---\nThe name is taken.'
  await open(page, [TWO_STEPS[0], { ...TWO_STEPS[0], note }], { view: { predict: true } })
  await expect(region(page, 'Submitted').locator('.monaco-editor')).toBeVisible()
  await expect(page.getByRole('note')).toHaveText('Once more.')
  await expect(page.locator('body')).not.toContainText(/409|already exists/)
  await expect(page.locator('.squiggly-error')).toHaveCount(0)
  await page.getByRole('button', { name: 'Accepted', exact: true }).click()
  await expect(verdict(page)).toContainText(/409.*not as you predicted/)
  await expect(page.getByRole('note')).toContainText('The name is taken.')
})

test('an author writes a note, saves the scenario and opens it again', async ({ page }) => {
  await open(page, TWO_STEPS, { kubernetes: '1.30' })
  await region(page, 'Submitted').getByRole('button', { name: 'Options' }).click()
  await page.getByRole('textbox', { name: 'Note' }).fill('Watch `data`.')
  await page.getByLabel('Expected verdict').selectOption('accepted')
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Scenario', exact: true }).click()
  await page.getByLabel('Title').fill('My story')
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save as YAML' }).click(),
  ])
  expect(download.suggestedFilename()).toBe('my-story.yaml')

  await page.getByRole('button', { name: 'Scenario', exact: true }).click()
  await page.getByRole('button', { name: 'New' }).click()
  await expect(page.getByRole('note')).toHaveCount(0)
  await page.getByRole('button', { name: 'Scenario', exact: true }).click()
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Open a file…' }).click(),
  ])
  await chooser.setFiles({ name: 'story.yaml', mimeType: 'text/yaml', buffer: await readFile(await download.path()) })
  await expect(page.getByRole('note')).toHaveText('Watch data.')
  await expect(page).toHaveURL(/#v1/)
  expect(scenarioOf(page.url())).toEqual({
    kubernetes: '1.30',
    title: 'My story',
    steps: [TWO_STEPS[0], { ...TWO_STEPS[1], note: 'Watch `data`.', expect: 'accepted' }],
  })
})
