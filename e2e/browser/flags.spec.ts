import { expect, expectNoAxeViolation, linkOf, open, region, test, verdict, withoutMonaco } from './helpers.ts'
import { configMap, service, TCP } from './manifests.ts'

const GATE = 'AllowServiceLBStatusOnNonLB'
const WITH_PANEL = { view: { gates: true } }
const LB_STATUS = [
  { verb: 'create', submitted: service() },
  { verb: 'merge-patch', subresource: 'status', submitted: 'status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}' },
]
const panel = (page) => region(page, 'Feature gates')

test.beforeEach(withoutMonaco)

test('a flag sets what fits, names the rest, and offers the gate that another needs', async ({ page }) => {
  await open(page, [{ verb: 'create', submitted: configMap('one') }], { kubernetes: '1.35', ...WITH_PANEL })
  const box = page.getByRole('searchbox')
  await box.fill('feature-gates: "kube:One=true,kube:ImageVolume=false,kube:Two=true,kube:UserNamespacesSupport=false"')
  await box.press('Enter')
  await expect(panel(page).getByRole('alert').first()).toContainText(/gate: One.*gate: Two/)
  await expect(panel(page).locator('.command .words')).toHaveText('--feature-gates=ImageVolume=false')
  await expectNoAxeViolation(page)
  await panel(page).getByRole('button', { name: /too$/ }).click()
  await expect(panel(page).locator('.command')).toContainText(/UserNamespacesSupport=false.*ProcMountType=false/)
  await expect(verdict(page)).toContainText('201')

  await box.fill('Three=true')
  await box.press('Enter')
  await expect(panel(page).getByRole('alert')).toContainText('Three')
  await page.getByLabel('Kubernetes release').selectOption('1.34')
  await expect(panel(page).getByRole('alert')).toHaveCount(0)
  await box.press('Escape')
  await expect(box).toHaveValue('')
  await box.press('Escape')
  await expect(panel(page)).toHaveCount(0)
})

test('serves an API that is off by default, and switches a whole stage', async ({ page }) => {
  const submitted = '{apiVersion: resource.k8s.io/v1beta2, kind: DeviceClass, metadata: {name: gpu}, spec: {}}'
  await open(page, [{ verb: 'create', submitted }], WITH_PANEL)
  await expect(verdict(page)).toContainText('Not sent')
  await page.getByRole('searchbox').fill('DeviceClass')
  await page.getByRole('checkbox', { name: 'resource.k8s.io/v1beta2' }).check()
  await expect(verdict(page)).toContainText('201')
  await page.getByRole('searchbox').fill('AllAlpha')
  await page.getByRole('combobox', { name: 'AllAlpha' }).selectOption('true')
  await page.getByRole('searchbox').fill('EnvFiles')
  await expect(page.getByRole('checkbox', { name: 'EnvFiles' })).toBeChecked()
})

test("a step's gate shows as on for as long as it is in force", async ({ page }) => {
  const steps = [LB_STATUS[0], { ...LB_STATUS[1], featureGates: { [GATE]: true } }]
  await open(page, steps, { kubernetes: '1.29', ...WITH_PANEL })
  await page.getByLabel('as after an upgrade').uncheck()
  await expect(panel(page).locator('.gate', { hasText: GATE })).toContainText('changed from step 2 on')
  // The marks come last, and move the rows.
  await expect(panel(page)).toContainText('Would change this result')
  await page.getByRole('checkbox', { name: GATE }).uncheck()
  await expect(verdict(page)).toContainText('422')
})

test('Compare runs what it shows, and "Switch to this" gives the same', async ({ page }) => {
  const view = {
    setAside: { scenario: { [GATE]: true } },
    compare: [{ kubernetes: '1.29' }, { featureGates: { [GATE]: true } }],
  }
  await open(page, LB_STATUS, { view })
  const [left, right] = ['Left side', 'Right side'].map((name) => page.getByRole('group', { name }))
  await expect(right).toContainText("The server wouldn't start")
  await expect(left).toContainText(/200 OK.*in force again/)
  await left.getByRole('button', { name: 'Switch to this' }).click()
  await expect(verdict(page)).toContainText('200')
})

test('a range that is not applied leaves the one from before, and goes with its scenario', async ({ page }) => {
  const steps = [{ verb: 'create', submitted: service(TCP, '  type: NodePort\n') }]
  await open(page, steps, WITH_PANEL)
  const range = page.getByLabel('NodePort range')
  await range.pressSequentially('8000-9000')
  await expect(region(page, 'Result')).toContainText(/nodePort: 8\d\d\d/)
  await expect(page.getByRole('button', { name: 'Feature gates' })).toContainText('1 changed')
  await range.press('0')
  await expect(panel(page).getByRole('alert')).toContainText(/Not applied.*30000-32767 is in force/)
  await expect(region(page, 'Result')).toContainText(/nodePort: 3\d{4}/)
  await page.goto(`./${linkOf({ kubernetes: '1.34', steps, nodePortRange: '100-200', ...WITH_PANEL })}`)
  await expect(range).toHaveValue('100-200')
  await page.getByRole('button', { name: 'Reset' }).click()
  await expect(range).toHaveValue('')
  await expect(region(page, 'Result')).toContainText(/nodePort: 3\d{4}/)
})

test('the picker leads with the supported releases, and unfolds the old ones', async ({ page }) => {
  await open(page, [{ verb: 'create', submitted: configMap('one') }], { kubernetes: '1.36' })
  const picker = page.getByLabel('Kubernetes release')
  const listed = picker.locator('option:not([hidden])')
  await expect(listed.last()).toHaveText('Older releases…')
  await picker.selectOption({ label: 'Older releases…' })
  await expect(picker).toHaveValue('1.36')
  await expect(listed.last()).toHaveText('1.16 (not compared)')
})
