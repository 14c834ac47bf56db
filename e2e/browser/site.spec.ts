import { gzipSync } from 'node:zlib'
import { expect, linkOf, test, verdict } from './helpers.ts'
import { deployment, service } from './manifests.ts'

const DEFINITION = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: kites.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {plural: kites, kind: Kite}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
`
const FLOW_POD = '{apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {containers: [{name: web, image: web}]}}'
const POD = 'apiVersion: v1\nkind: Pod\nmetadata: {name: web}\nspec: {containers: [{name: web, image: web}]}\n'

// The goal is 200 kB. The higher limits guard against growth.
for (const { kind, submitted, kilobytes } of [
  { kind: 'Service', submitted: service(), kilobytes: 200 },
  { kind: 'Deployment', submitted: deployment(), kilobytes: 200 },
  { kind: 'CRD', submitted: DEFINITION, kilobytes: 202 },
  { kind: 'Pod', submitted: POD, kilobytes: 223 },
  { kind: 'Pod that needs the full YAML reader', submitted: FLOW_POD, kilobytes: 248 },
])
  test(`loads under ${kilobytes} kB before the verdict on a ${kind}`, async ({ page, request }) => {
    // Whatever is asked for once the verdict is in the page doesn't count.
    const urls = new Set()
    await page.context().route('**/*', async (route) => {
      const url = route.request().url()
      const hasVerdict = !route.request().isNavigationRequest() && (await page.locator('.badge').count()) > 0
      if (!hasVerdict) urls.add(url)
      await (hasVerdict ? route.abort() : route.continue())
    })
    await page.goto(`./${linkOf({ kubernetes: '1.34', steps: [{ verb: 'apply', submitted }] })}`)
    await expect(verdict(page)).toContainText('201')
    // A request that is still being looked at when the page closes would fail the test.
    await page.context().unrouteAll({ behavior: 'ignoreErrors' })
    await page.close()
    const sizes = await Promise.all(
      [...urls].map(async (url) => gzipSync(await (await request.get(url)).body()).length),
    )
    const total = sizes.reduce((sum, size) => sum + size, 0)
    console.log(`${kind}: ${total} bytes gzipped in ${urls.size} files`)
    expect([...urls].some((url) => url.includes('/engine-'))).toBe(true)
    expect(total).toBeLessThan(kilobytes * 1000)
  })

test('works under a sub-path, with its manual and its policy', async ({ page, baseURL }) => {
  await page.context().route('**/*', async (route) => {
    const url = route.request().url()
    if (!url.startsWith(`${baseURL}tools/whatif/`)) return route.abort()
    await route.fulfill({ response: await route.fetch({ url: url.replace('tools/whatif/', '') }) })
  })
  await page.goto('./tools/whatif/')
  await expect(verdict(page)).toContainText('200')
  await expect(page.locator('meta[http-equiv=Content-Security-Policy]')).toHaveAttribute(
    'content',
    /default-src 'none'/,
  )
  for (const [name, heading] of [
    ['Manual', /page/i],
    ['Fidelity', /fidelity/i],
  ]) {
    const [manual] = await Promise.all([page.waitForEvent('popup'), page.getByRole('link', { name }).click()])
    await expect(manual.getByRole('heading', { level: 1 })).toHaveText(heading)
  }
  await page.context().unrouteAll({ behavior: 'ignoreErrors' })
})
