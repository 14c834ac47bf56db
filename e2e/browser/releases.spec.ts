import { expect, open, region, scenarioOf, test, verdict, withoutMonaco } from './helpers.ts'
import { service, TCP, UDP } from './manifests.ts'

const LB_STATUS = [
  { verb: 'create', submitted: service() },
  { verb: 'merge-patch', subresource: 'status', submitted: 'status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}' },
]
const GATE = 'AllowServiceLBStatusOnNonLB'

test.beforeEach(withoutMonaco)

test('a gate changes the result, is set aside by a release that locks it, and comes back', async ({ page }) => {
  await open(page, LB_STATUS, { kubernetes: '1.29' })
  await expect(verdict(page)).toContainText('422')
  await page.getByRole('button', { name: 'Feature gates' }).click()
  const row = region(page, 'Feature gates').locator('.gate', { hasText: GATE })
  await expect(row).toContainText('Would change this result: accepted')
  await expect(row).toContainText(/1.17, 1.21–1.25 absent.*1.29–1.31 settable.*1.32–1.3\d locked/)
  await row.getByRole('checkbox').check()
  await expect(verdict(page)).toContainText('200')

  await page.getByLabel('Kubernetes release').selectOption({ label: '1.34.3' })
  await expect(page.locator('.notice')).toContainText('feature is locked to false')
  await expect(verdict(page)).toContainText('422')
  await expect(row.getByRole('checkbox')).toBeDisabled()
  await page.reload()
  await page.getByLabel('Kubernetes release').selectOption('1.29')
  await expect(verdict(page)).toContainText('200')
  await page.getByRole('button', { name: 'Reset' }).click()
  await expect(verdict(page)).toContainText('422')
})

test("takes a flag, and refuses a bad one in the server's words", async ({ page }) => {
  await open(page, [{ verb: 'create', submitted: service(TCP, '', '1dns') }], { view: { gates: true } })
  await expect(verdict(page)).toContainText('422')
  const [panel, box] = [region(page, 'Feature gates'), page.getByRole('searchbox')]
  await box.fill('--feature-gates=Nonsense=true')
  await box.press('Enter')
  await expect(panel.getByRole('alert')).toContainText('unrecognized feature gate: Nonsense')
  await box.fill('kube-apiserver --feature-gates=RelaxedServiceNameValidation=true,APIResponseCompression=false --v=2')
  await box.press('Enter')
  await expect(verdict(page)).toContainText('201')
  await box.fill('response compression')
  await expect(panel.locator('.gate')).toHaveText([/APIResponseCompression.*changed.*No modelled effect/])
})

test('a step changes gates as an upgrade does, and the cluster settings apply', async ({ page }) => {
  await open(page, LB_STATUS, { kubernetes: '1.29', view: { gates: true } })
  await page.getByLabel('as after an upgrade').check()
  // The marks come last, and move the rows.
  await expect(region(page, 'Feature gates')).toContainText('Would change this result')
  await page.getByRole('checkbox', { name: GATE }).check()
  await expect.poll(() => scenarioOf(page.url()).steps[1].featureGates).toEqual({ [GATE]: true })
  expect(scenarioOf(page.url()).featureGates).toBeUndefined()
  await page.getByRole('tab', { name: 'Object' }).click()
  await page.getByLabel('Service CIDRs').fill('192.168.7.0/2x')
  await expect(region(page, 'Feature gates').getByRole('alert')).toContainText('Not applied')
  await page.getByLabel('Service CIDRs').fill('192.168.7.0/24')
  await expect(region(page, 'Result')).toContainText('clusterIP: 192.168.7.')
})

test('a release that we lack, or a locked gate, gets a clear message and a way on', async ({ page }) => {
  await open(page, LB_STATUS, { kubernetes: '1.28' })
  await expect(verdict(page)).toContainText('The nearest release is 1.29')
  await open(page, LB_STATUS, { featureGates: { [GATE]: true } })
  await expect(verdict(page)).toContainText(`cannot set feature gate ${GATE} to true, feature is locked to false`)
  await page.getByRole('button', { name: 'Set such gates aside' }).click()
  await expect(verdict(page)).toContainText('422')
})

test('the strips show where the behaviour changed, and open side by side under a link', async ({ page }) => {
  await open(page, [
    { verb: 'create', submitted: service() },
    { verb: 'replace', submitted: service(TCP + UDP) },
  ])
  await expect(
    page.getByRole('group', { name: 'Under each verb' }).getByRole('button', { name: 'refused create 409' }),
  ).toBeVisible()
  await page
    .getByRole('group', { name: 'Under each release' })
    .getByRole('button', { name: /refused.*1\.21/ })
    .click()
  await expect.poll(() => scenarioOf(page.url()).view?.compare).toEqual([{ kubernetes: '1.21' }, {}])
  await page.reload()
  const [left, right] = ['Left side', 'Right side'].map((name) => page.getByRole('group', { name }))
  await expect(left).toContainText('422')
  await expect(right).toContainText('200')
  await page.getByLabel('Left release').selectOption('1.34')
  await page.getByLabel('Left verb').selectOption('apply')
  await expect(region(page, 'Result').getByRole('insertion').filter({ hasText: 'udp' })).toBeVisible()
  await left.getByRole('button', { name: 'Switch to this' }).click()
  await expect(page.getByLabel('Verb', { exact: true })).toHaveValue('apply')
})

test('a reload loses nothing though the address is rewritten while it is under way', async ({ page }) => {
  await open(page, LB_STATUS, { kubernetes: '1.29' })
  await expect(verdict(page)).toContainText('422')
  const release = page.getByLabel('Kubernetes release')
  // The document comes only after the pause that the address waits for.
  await page.route(
    ({ pathname }) => pathname === '/',
    (route) => setTimeout(() => void route.continue(), 1500),
  )
  await release.selectOption('1.34')
  await page.reload()
  await expect(verdict(page)).toContainText('422')
  await expect(release).toHaveValue('1.34')
})
