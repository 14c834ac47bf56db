import { readLessons } from '../../app/lessons/files.ts'
import { expect, expectNoAxeViolation, open, paste, region, test, verdict, withoutMonaco } from './helpers.ts'
import { configMap } from './manifests.ts'

const LOOP_WORDS = { loops: 'Loops.', settles: 'Settles.', 'never-lands': 'Never lands.' }
const lessons = readLessons()
const stepButton = (page, index) => page.getByRole('navigation', { name: 'Steps' }).locator('li button').nth(index)

async function playLesson(page, name, { title, steps, view }) {
  await page.goto(`./#lesson/${name}`)
  await expect(page.getByRole('heading', { name: title })).toBeVisible()
  await expect(stepButton(page, view.step)).toHaveAttribute('aria-current', 'step')
  // The first answer puts a mark on each step's button, which moves the later ones.
  await expect(region(page, 'Errors').locator('.pane-body')).not.toBeEmpty()
  for (const [index, step] of steps.entries()) {
    await stepButton(page, index).click()
    if (view.predict) await page.getByRole('button', { name: 'Reveal' }).click()
    if (step.task) {
      await page.getByRole('button', { name: 'Solution' }).click()
      await page.getByRole('button', { name: 'Put it in the editor' }).click()
      await expect(region(page, 'Task')).toContainText('Solved')
    }
    const { expect: code } = { ...step, ...step.task?.solution }
    // With several objects, the verdict has counts in place of a code.
    const hasSeveral = /^---$/m.test(step.submitted)
    await expect(verdict(page)).toContainText(hasSeveral ? (code >= 300 ? 'refused' : 'Accepted') : `${code} `)
    await expect(verdict(page)).not.toContainText("the author's verdict")
    const { compare, tab = compare ? 'compare' : hasSeveral ? 'overview' : 'changes' } = step.view ?? {}
    await expect(region(page, 'Result').getByRole('tab', { selected: true })).toHaveText(new RegExp(tab, 'i'))
    if (compare)
      await expect(region(page, 'Result').locator('.badge')).toContainText(compare.map((side) => `${side.expect}`))
    if (step.loop) await expect(region(page, 'Result')).toContainText(LOOP_WORDS[step.loop.expect])
  }
}

// Several lessons share a page, as they do for a reader. Loading it is most of what a lesson's test costs.
const LESSONS_A_PAGE = 8
for (let first = 0; first < lessons.length; first += LESSONS_A_PAGE) {
  const some = lessons.slice(first, first + LESSONS_A_PAGE)
  test(`${some.map(([name]) => name).join(', ')} show the verdicts that they state`, async ({ page }) => {
    test.slow()
    await withoutMonaco({ page })
    for (const [name, lesson] of some) await test.step(name, () => playLesson(page, name, lesson))
  })
}

test('finds a lesson by keyboard, and Back returns to the work', async ({ page }) => {
  await open(page, [{ verb: 'apply', submitted: configMap('first') }])
  await paste(page, 'Submitted', configMap('mine'))
  await page.getByRole('button', { name: 'Lessons' }).press('Enter')
  const list = page.getByRole('dialog', { name: 'Lessons' })
  await expect(list.locator('.lesson')).toHaveCount(lessons.length)
  await expect(list.getByRole('searchbox')).toBeFocused()
  await list.getByRole('searchbox').fill('no such words anywhere')
  await expect(list).toContainText('No lesson has all of those words')
  await list.getByRole('searchbox').fill('healthCheckNodePort')
  await expect(list.locator('.lesson')).toHaveCount(1)
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await expect(verdict(page)).toContainText('Service/web')
  await expect(page).toHaveURL(/#lesson\/allocations$/)
  await page.goBack()
  await expect(verdict(page)).toContainText('ConfigMap/mine')
})

test('a link names a step, and the last note leads to the next lesson', async ({ page }) => {
  await page.goto('./#lesson/create/2')
  await expect(verdict(page)).toContainText('409')
  await page.getByRole('button', { name: 'Next step' }).click()
  await page.getByRole('link', { name: 'Replace' }).click()
  await expect(page.getByRole('heading', { name: 'Replace: the whole object' })).toBeVisible()
})

test("a refusal that a step expects isn't a later step's error", async ({ page }) => {
  for (const [name, code] of [
    ['yaml-booleans', '500'],
    ['file-mode', '201'],
    ['unknown-field', '201'],
  ]) {
    await page.goto(`./#lesson/${name}/2`)
    await expect(page).toHaveTitle(`${new Map(lessons).get(name).title} · kube-whatif`)
    await expect(verdict(page)).toContainText(code)
    await expect(page.getByRole('main')).not.toContainText('Existing has errors')
    await expect(region(page, 'Errors').locator('.entry.error')).toHaveCount(code === '500' ? 1 : 0)
  }
})

test('the editor scrolls to what a step changes', async ({ page }) => {
  await page.goto('./#lesson/hot-loop/5')
  await expect(region(page, 'Submitted').locator('.view-lines')).toContainText('apiVersion')
  await page.getByRole('button', { name: 'Next step' }).click()
  await expect(region(page, 'Submitted').getByText('api.internal.example.com')).toBeInViewport()
})

test('says so when a lesson or its step is unknown', async ({ page }) => {
  await page.goto('./#lesson/constructor')
  await expect(page.getByRole('alert')).toContainText('There is no lesson called "constructor"')
  await page.goto('./#lesson/create/9')
  await expect(page.getByRole('alert')).toContainText('has steps 1 to 3')
})

for (const colorScheme of ['light', 'dark'])
  test(`the list fits a phone, with no axe violation (${colorScheme})`, async ({ page }) => {
    await page.emulateMedia({ colorScheme })
    await page.setViewportSize({ width: 390, height: 844 })
    await page.goto('./#lesson/allocations')
    await expect(verdict(page)).toContainText('201')
    await page.getByRole('button', { name: 'Lessons' }).click()
    await expect(page.locator('.lesson').first()).toBeInViewport({ ratio: 1 })
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390)
    await expectNoAxeViolation(page)
  })
