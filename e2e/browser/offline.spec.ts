import { test as base, expect, paste, region, verdict } from './helpers.ts'
import { builtFile, serve } from './host.ts'
import { configMap } from './manifests.ts'

/** The built site under a sub-path. `publish` turns it into a new version, whose page is marked. */
const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, run) => {
    const asked = []
    let isNew = false
    const host = await serve('/tools/whatif/', async (name) => {
      asked.push(name)
      const file = await builtFile(name)
      if (isNew && name === 'index.html') return file.toString().replace('<html', '<html data-version="new"')
      return isNew && name === 'sw.js' ? file.toString().replace(/(index\.html.,revision:.)/, '$1new') : file
    })
    await run({ ...host, asked, publish: () => (isNew = true) })
    host.stop()
  },
})
test.use({ serviceWorkers: 'allow' })

const isCopied = (page) => page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 })

test('works with the server stopped, parts that were never opened too', async ({ page, site }) => {
  await page.goto(site.url)
  await isCopied(page)
  const engineFiles = site.asked.slice(0, site.asked.indexOf('sw.js'))
  expect(engineFiles.some((name) => name.startsWith('assets/core-'))).toBe(true)
  await expect(page.getByText('A new version')).toHaveCount(0)
  await page.getByRole('button', { name: 'Scenario', exact: true }).click()
  await expect(page.getByText('Ready to work offline')).toBeVisible()
  site.stop()

  await page.reload()
  await expect(verdict(page)).toContainText('200')
  await page.goto(`${site.url}?present#lesson/crd-condition/3`)
  await expect(region(page, 'Result')).toContainText('Loops.')
  await expect(region(page, 'Submitted').locator('.view-lines')).toContainText('kites')
  await page.goto(`${site.url}docs/teaching.html`)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Teaching')
})

test('offers a new version, and keeps the text', async ({ page, site }) => {
  await page.goto(site.url)
  await isCopied(page)
  site.publish()
  await page.evaluate(() => dispatchEvent(new Event('online')))
  await expect(page.getByText('A new version of kube-whatif is ready')).toBeVisible()
  await expect(page.locator('html')).not.toHaveAttribute('data-version')
  await paste(page, 'Submitted', configMap('typed-just-now'))
  await page.getByRole('button', { name: 'Reload' }).click()
  await expect(page.locator('html')).toHaveAttribute('data-version', 'new')
  await expect(verdict(page)).toContainText('ConfigMap/typed-just-now')
  await isCopied(page)
  site.stop()
  await page.reload()
  await expect(page.locator('html')).toHaveAttribute('data-version', 'new')
})

test('an embed copies nothing', async ({ page, site }) => {
  await page.goto(`${site.url}?embed#lesson/create`)
  await expect(verdict(page)).toContainText('201')
  // The engine rests later than the playground would start its copy.
  await expect.poll(() => page.workers().length).toBe(0)
  expect(site.asked).not.toContain('sw.js')
})
