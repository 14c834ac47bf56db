import { gzipSync } from 'node:zlib'
import { test as base, expect, expectNoAxeViolation, linkOf, open, region, scenarioOf, verdict } from './helpers.ts'
import { serve } from './host.ts'
import { configMap, deployment } from './manifests.ts'

const applying = (submitted) => linkOf({ kubernetes: '1.34', steps: [{ verb: 'apply', submitted }] })
const frameOf = (url) => `<iframe src="${url}" title="Example" width="100%" height="520" style="border: 0"></iframe>`

/** `show` opens a docs page on another origin, and gives its first frame. */
const test = base.extend({
  show: async ({ page }, run) => {
    let body = ''
    const host = await serve('/', async () => `<!doctype html><body style="max-width: 44rem">${body}`)
    await run(async (html) => {
      body = html
      await page.goto(host.url)
      return page.frameLocator('iframe').first()
    })
    host.stop()
  },
})

test("Share's snippet shows the verdict after less than 225 kB, with no Monaco", async ({ page, show, request }) => {
  await open(page, [{ verb: 'apply', submitted: deployment() }])
  await page.getByRole('button', { name: 'Share' }).click()
  const snippet = await page.getByRole('textbox', { name: 'Iframe' }).inputValue()
  await page.goto('about:blank')
  const urls = new Set()
  page.context().on('request', (one) => urls.add(one.url()))
  const frame = await show(snippet)
  await expect(verdict(frame)).toContainText('201')
  await expect(verdict(frame)).toBeInViewport()
  await expect(region(frame, 'Result')).toContainText('Deployment/web is new')
  // Once the engine rests, all that an embed loads has been loaded.
  await expect.poll(() => page.workers().length).toBe(0)
  const sizes = await Promise.all([...urls].map(async (url) => gzipSync(await (await request.get(url)).body()).length))
  const total = sizes.reduce((sum, size) => sum + size, 0)
  console.log(`Embed: ${total} bytes gzipped in ${urls.size} files`)
  expect([...urls].some((url) => url.includes('/core-'))).toBe(true)
  expect([...urls].filter((url) => /monaco|register-|sw\.js/.test(url))).toEqual([])
  expect(total).toBeLessThan(225_000)
})

test('becomes editable on a click, takes the edit to the playground, and resets', async ({ page, show, baseURL }) => {
  const frame = await show(frameOf(`${baseURL}?embed${applying(configMap('a'))}`))
  await expect(verdict(frame)).toContainText('201')
  const entries = await page.evaluate(() => history.length)
  await region(frame, 'Submitted').getByText('name: a').click()
  await expect(frame.locator('.monaco-editor.focused')).toBeVisible()
  await page.keyboard.type('_')
  await expect(verdict(frame)).toContainText('422')
  const link = frame.getByRole('link', { name: 'Open in the playground' })
  await expect.poll(async () => scenarioOf(await link.getAttribute('href')).steps[0].submitted).toBe(configMap('a_'))
  expect(await link.getAttribute('href')).toContain(`${baseURL}#v1/`)
  await frame.getByRole('button', { name: 'Reset' }).click()
  await expect(verdict(frame)).toContainText('201')
  expect(await page.evaluate(() => history.length)).toBe(entries)
})

test('is edited by keyboard, unless it is read-only', async ({ show, baseURL }) => {
  let frame = await show(frameOf(`${baseURL}?embed${applying(configMap('a'))}`))
  await frame.getByRole('button', { name: 'Edit Submitted' }).press('Enter')
  await expect(frame.locator('.monaco-editor.focused')).toBeVisible()

  frame = await show(frameOf(`${baseURL}?embed&readonly${applying(configMap('a_'))}`))
  await expect(verdict(frame)).toContainText('422')
  await expect(frame.locator('.faulty')).toHaveText('name: a_')
  await frame.locator('.faulty').click()
  await expect(frame.getByRole('textbox')).toHaveCount(0)
  await expect(frame.getByRole('button', { name: /Edit/ })).toHaveCount(0)
})

test("embed.js fits the frame, and passes the host's theme only where it is asked for", async ({
  page,
  show,
  baseURL,
}) => {
  const frames = ['theme=host&embed', 'embed', 'embed&theme=dark'].map((query) =>
    frameOf(`${baseURL}?${query}#lesson/create`),
  )
  const frame = await show(`${frames.join('')}<script src="${baseURL}embed.js"></script>`)
  const themes = () =>
    Promise.all([0, 1, 2].map((at) => page.frameLocator('iframe').nth(at).locator('html').getAttribute('data-theme')))
  const heights = async () => [
    (await page.locator('iframe').first().boundingBox()).height,
    Math.ceil((await frame.locator('main').boundingBox()).height),
  ]
  const expectFit = () => expect.poll(async () => new Set(await heights()).size).toBe(1)
  await expect(region(frame, 'Result')).toContainText('is new')
  await expect(frame.getByRole('button', { name: 'Next step' })).toBeVisible()
  await expectFit()
  const [before] = await heights()
  await frame.getByRole('button', { name: 'Next step' }).click()
  await expect(verdict(frame)).toContainText('409')
  await expectFit()
  expect((await heights())[0]).toBeLessThan(before)

  await expect.poll(themes).toEqual(['light', 'light', 'dark'])
  await page.evaluate(() => (document.body.style.color = 'oklch(0.95 0 0)'))
  await expect.poll(themes).toEqual(['dark', 'light', 'dark'])
})

test('ten on a page all answer, and then hold no engine and no editor', async ({ page, show, baseURL }) => {
  const names = Array.from({ length: 10 }, (_, at) => `map-${at}`)
  await show(names.map((name) => frameOf(`${baseURL}?embed${applying(configMap(name))}`)).join(''))
  for (const [at, name] of names.entries()) {
    const frame = page.frameLocator('iframe').nth(at)
    await expect(verdict(frame)).toContainText(`ConfigMap/${name}`, { timeout: 60_000 })
    await expect(frame.locator('.editor')).toHaveCount(0)
  }
  await expect.poll(() => page.workers().length).toBe(0)
})

test('shows markup as text, and explains a damaged link', async ({ show, baseURL }) => {
  const markup = '<img src=x onerror=alert(1)>'
  const steps = [{ verb: 'apply', submitted: configMap('a', `a: ${markup}`), note: markup, fieldManager: markup }]
  const frame = await show(frameOf(`${baseURL}?embed${linkOf({ kubernetes: '1.34', title: markup, steps })}`))
  await expect(region(frame, 'Result')).toContainText(markup)
  await expect(frame.locator('img[src=x]')).toHaveCount(0)
  await show(frameOf(`${baseURL}?embed#v1/AAAA`))
  await expect(frame.getByRole('alert')).toContainText('cut off or damaged')
})

for (const theme of ['light', 'dark'])
  test(`fits a phone, with no axe violation (${theme})`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 844 })
    for (const [lesson, text] of [
      ['immutable-selector', 'field is immutable'],
      ['merge-patch', 'against the existing one'],
    ]) {
      await page.goto(`./?embed&theme=${theme}#lesson/${lesson}`)
      await expect(page.getByRole('main')).toContainText(text)
      expect(await page.getByRole('main').evaluate((main) => main.scrollWidth)).toBeLessThanOrEqual(390)
      await expectNoAxeViolation(page)
    }
  })
