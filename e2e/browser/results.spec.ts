import { expect, open, region, test, verdict, withoutMonaco } from './helpers.ts'
import { configMap, definition, deployment, service, TCP, UDP, WIDGET } from './manifests.ts'

test.beforeEach(withoutMonaco)

test('marks what the user did not write, with the reason on hover or in place', async ({ page }) => {
  await open(page, [{ verb: 'create', submitted: deployment('          resources: {requests: {cpu: 0.5}}\n') }])
  const line = (text) => region(page, 'Result').locator('.line', { hasText: text })
  await expect(line('revisionHistoryLimit: 10')).toContainText('defaulted')
  await expect(line('image: nginx:1.27').locator('.line-mark')).toHaveCount(0)
  await expect(line('cpu: 500m')).toContainText('rewritten')
  await line('cpu: 500m').hover()
  await expect(page.getByRole('tooltip')).toContainText('0.5')
  await page.getByLabel('Reasons').check()
  await expect(line('cpu: 500m')).toContainText('Submitted: 0.5')
  await expect(line('fieldsV1')).toHaveCount(0)
  await page.getByLabel('managedFields').check()
  await expect(line('fieldsV1:')).toHaveCount(1)
})

test('says what was asked for and what came of it, and a hint switches the verb', async ({ page }) => {
  await open(page, [
    { verb: 'apply', submitted: service() },
    { verb: 'apply', submitted: service(TCP + UDP) },
  ])
  await expect(verdict(page)).toContainText('not all as asked')
  await expect(page.getByRole('list', { name: 'Asked for, and got' })).toContainText('spec.ports')
  await region(page, 'Errors')
    .getByRole('button', { name: /^Use kubectl/ })
    .first()
    .click()
  await expect(page.getByLabel('Verb', { exact: true })).not.toHaveValue('apply')
  await expect(verdict(page)).not.toContainText('not all as asked')
  await expect(region(page, 'Result')).toContainText('protocol: UDP')
})

test('lists what was released, and says when pods would roll', async ({ page }) => {
  await open(page, [
    { verb: 'create', submitted: service(TCP, '  type: NodePort\n') },
    { verb: 'replace', submitted: service() },
  ])
  await expect(region(page, 'Result').locator('.dropped')).toContainText(/released\s*spec.ports\[0\].nodePort/)
  await open(page, [
    { verb: 'apply', submitted: deployment() },
    { verb: 'apply', submitted: deployment('          args: [-v]\n') },
  ])
  await expect(verdict(page)).toContainText('Pods would roll')
})

test('shows a long object in part, and the rest as it is scrolled', async ({ page }) => {
  const data = Array.from({ length: 700 }, (_, at) => `key${1000 + at}: x`).join('\n  ')
  await open(page, [{ verb: 'create', submitted: configMap('big', data) }])
  await expect(region(page, 'Result')).not.toContainText('key1699')
  await page.getByRole('tabpanel').evaluate((panel) => panel.scrollTo(0, panel.scrollHeight))
  await expect(region(page, 'Result')).toContainText('key1699')
})

test('offers to split a CRD from its object', async ({ page }) => {
  await open(page, [{ verb: 'apply', submitted: `${definition()}---\n${WIDGET}` }])
  await expect(region(page, 'Errors')).toContainText('no matches for kind "Widget"')
  await page.getByRole('button', { name: /^Split/ }).click()
  await expect(verdict(page)).toContainText('201 Created Widget/one')
  await expect(region(page, 'Existing')).toContainText('CustomResourceDefinition')
})

test("the paths in a CRD's errors and conditions lead to their lines", async ({ page }) => {
  const entry = (text) => region(page, 'Errors').getByRole('listitem').filter({ hasText: text }).first()
  await open(page, [{ verb: 'create', submitted: definition('minimum: 1') }])
  await expect(entry('properties[size].type: Required value')).toContainText('line 22')
  const twoSchemas = `${definition('minimum: 1', 'v1beta1')}    - {name: v2, served: true, storage: false, schema: {openAPIV3Schema: {type: object}}}\n`
  for (const kubernetes of ['1.21', '1.16']) {
    await open(page, [{ verb: 'create', submitted: twoSchemas }], { kubernetes })
    const path = kubernetes === '1.16' ? 'spec.version[v1].schema' : 'spec.versions[0].schema'
    await expect(entry(path)).toContainText(/NonStructuralSchema.*line 22/)
  }
})
