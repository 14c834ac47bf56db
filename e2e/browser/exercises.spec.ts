import { expect, expectNoAxeViolation, open, region, scenarioOf, test, verdict, withoutMonaco } from './helpers.ts'
import { configMap } from './manifests.ts'

test.beforeEach(withoutMonaco)

const submitted = (page) => region(page, 'Submitted').getByRole('textbox', { name: /^Submitted/ })
const saved = (page) => (page.url().includes('#v1/') ? scenarioOf(page.url()) : undefined)

test('an exercise sees through a misspelt patch, takes a command, and is remembered', async ({ page }) => {
  await page.goto('./#lesson/scale-up')
  const task = region(page, 'Task')
  await expect(verdict(page)).toContainText('200')
  await expect(task).toContainText('0 of 2 met')
  await page.getByLabel('Verb', { exact: true }).selectOption('merge-patch')
  await submitted(page).fill('spec: {replica: 5}')
  await expect(task).toContainText('1 of 2 met')
  await task.getByRole('button', { name: 'Tip' }).click()
  await expect(task).toContainText('takes a type, a name')
  await expect(task).not.toContainText('--replicas=5')
  await task.getByRole('button', { name: 'Solution' }).click()
  await expect(task).toContainText('kubectl scale deployment web --replicas=5')
  await task.getByRole('button', { name: 'Put it in the editor' }).click()
  await expect(task).toContainText('Solved')
  await expectNoAxeViolation(page)

  await task.getByRole('link', { name: 'Roll out a new image' }).click()
  await expect(task).toContainText('0 of 3 met')
  await expect(task.getByRole('group', { name: 'Solution' })).toHaveCount(0)
  await page.reload()
  await page.getByRole('button', { name: 'Lessons' }).click()
  const entry = page.getByRole('link', { name: /^Scale a Deployment/ })
  await expect(entry).toContainText('solved')
  await page.getByRole('button', { name: 'Forget what I solved' }).click()
  await expect(entry).toContainText('1 task')
})

test('an author writes a check, and then a task around it', async ({ page }) => {
  const step = { verb: 'apply', submitted: configMap('a') }
  await open(page, [step])
  await region(page, 'Submitted').getByRole('button', { name: 'Options' }).click()
  await page.getByText('Task and checks').click()
  await page.getByRole('button', { name: 'Add a check' }).click()
  await page.getByRole('textbox', { name: 'Check 1', exact: true }).fill('objekt')
  await expect(region(page, 'Checks')).toContainText("undeclared reference to 'objekt'")
  await page.getByRole('textbox', { name: 'Check 1', exact: true }).fill('code == 201')
  await expect(region(page, 'Checks')).toContainText('1 of 1 met')
  await page.getByLabel('Goal').fill('Create it.')
  await page.getByLabel('Check 1 in words').fill('It is new')
  await page.getByLabel('Tip').fill('Apply it.')
  await page.getByRole('button', { name: 'Keep Submitted as the solution' }).click()
  const task = { goal: 'Create it.', checks: ['It is new'], tip: 'Apply it.', solution: step }
  await expect.poll(() => saved(page)?.steps).toEqual([{ ...step, assert: ['code == 201'], task }])
})

test('steps are moved and inserted by pointer and by keyboard, and that can be undone', async ({ page }) => {
  await open(
    page,
    ['a', 'b', 'c'].map((name) => ({ verb: 'apply', submitted: configMap(name), note: name })),
  )
  const chips = page.getByRole('navigation', { name: 'Steps' }).locator('li button')
  const expectOrder = (order) =>
    expect
      .poll(() =>
        saved(page)
          .steps.map(({ note = '_' }) => note)
          .join(''),
      )
      .toBe(order)
  await chips.nth(2).dragTo(chips.nth(0))
  await expectOrder('cab')
  await chips.nth(0).press('Shift+ArrowRight')
  await page.keyboard.press('Shift+ArrowRight')
  await expectOrder('abc')
  await page.getByRole('button', { name: 'Arrange' }).click()
  await page.getByRole('button', { name: 'Move earlier' }).click()
  await page.getByRole('button', { name: 'Insert before' }).press('Enter')
  await expectOrder('a_cb')
  await expect(submitted(page)).toHaveValue('')
  await page.getByRole('button', { name: 'Undo' }).click()
  await expectOrder('acb')
})
