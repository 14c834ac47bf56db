import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { copiedBy, expect, focusEditor, linkOf, open, paste, region, scenarioOf, test, verdict } from './helpers.ts'
import { configMap } from './manifests.ts'

test('a reload straight after a keystroke loses nothing, and Back returns from a link', async ({ page }) => {
  await open(page, [{ verb: 'create', submitted: configMap('a') }])
  await focusEditor(page, 'Submitted')
  await page.keyboard.press('ControlOrMeta+End')
  await page.keyboard.type('  b: typed')
  await page.reload()
  await expect(region(page, 'Result')).toContainText('b: typed')

  await paste(page, 'Submitted', configMap('unsaved'))
  await open(page, [{ verb: 'create', submitted: configMap('other') }])
  await expect(verdict(page)).toContainText('ConfigMap/other')
  await page.goBack()
  await expect(verdict(page)).toContainText('ConfigMap/unsaved')
})

test('a cut-off or foreign link gets a clear message', async ({ page }) => {
  const link = linkOf({ kubernetes: '1.34', steps: [{ verb: 'create', submitted: configMap('a') }] })
  await page.goto(`./${link.slice(0, -20)}`)
  await expect(page.locator('.notice')).toContainText('cut off or damaged')
  await page.goto('./#section-2')
  await expect(page.locator('.notice')).toContainText("isn't a kube-whatif link")
})

test('offers the link, Markdown and an iframe, and the file when the link is long', async ({ page }) => {
  const noise = Array.from({ length: 80 }, (_, at) => createHash('sha256').update(`${at}`).digest('hex')).join('')
  const steps = [{ verb: 'create', submitted: configMap('a', `a: x${noise}`) }]
  await open(page, steps)
  await page.getByRole('button', { name: 'Share' }).click()
  const link = await copiedBy(page, 'Copy link')
  expect(scenarioOf(link).steps).toEqual(steps)
  const markdown = await copiedBy(page, 'Copy Markdown')
  for (const part of [steps[0].submitted, '201 Created', 'configmap/a created', link]) expect(markdown).toContain(part)
  const iframe = await copiedBy(page, 'Copy iframe')
  expect(iframe).toContain(link.replace('#', '?embed&theme=host#'))
  expect(iframe).toContain(`<script src="${new URL('embed.js', link).href}">`)
  await expect(page.getByRole('dialog', { name: 'Share' })).toContainText('too long for some chat tools')
})

test('warns of a Secret first, and blanks its values', async ({ page }) => {
  const secret = 'apiVersion: v1\nkind: Secret\nmetadata: {name: s}\nstringData: {password: hunter2}\n'
  await open(page, [{ verb: 'apply', submitted: secret }])
  await page.getByRole('button', { name: 'Share' }).click()
  await expect(page.getByRole('dialog', { name: 'Share' })).toContainText('holds a Secret')
  await expect(page.getByRole('button', { name: 'Copy link' })).toHaveCount(0)
  await page.getByRole('button', { name: 'Blank the values' }).click()
  expect(scenarioOf(await copiedBy(page, 'Copy link')).steps[0].submitted).toContain('password: ""')
  expect(await copiedBy(page, 'Copy Markdown')).not.toMatch(/hunter2|aHVudGVyMg/)
  await expect(region(page, 'Submitted')).toContainText('hunter2')
})

test('text from a link stays text', async ({ page }) => {
  const markup = '"><img src=planted.png onerror=document.body.remove()>'
  const requests = []
  page.on('request', (request) => requests.push(request.url()))
  const note = `${markup} ![a](planted.png) [b](javascript:document.body.remove()) **bold**`
  await open(page, [{ verb: 'create', submitted: configMap(`'${markup}'`), note, fieldManager: markup }], {
    title: markup,
    view: { tab: 7, step: -1, compare: 'x', setAside: [] },
  })
  await expect(verdict(page)).toContainText('422')
  await expect(page.getByRole('heading', { name: markup })).toBeVisible()
  await expect(page.getByRole('note').locator('strong')).toHaveText('bold')
  await expect(page.getByRole('note').locator('a, img')).toHaveCount(0)
  await page.getByRole('button', { name: 'Share' }).click()
  expect(await copiedBy(page, 'Copy iframe')).not.toContain('<img')
  expect(requests.filter((url) => url.includes('planted'))).toEqual([])
})

test('Save as YAML warns of a Secret with a slip in it, and saves it blanked', async ({ page }) => {
  await open(page, [{ verb: 'apply', submitted: 'apiVersion: v1\nKind: Secret\ndata:\npassword: hunter2\n' }])
  await page.getByRole('button', { name: 'Scenario' }).click()
  await page.getByRole('button', { name: 'Save as YAML' }).click()
  const download = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Blank the values' }).click()
  const saved = readFileSync(await (await download).path(), 'utf8')
  expect(saved).toContain('password: ""')
  await expect(page.getByRole('dialog', { name: 'Scenario' })).toContainText('Names, keys and labels remain')
})
