// The views that say why: Trace, Request, Owners and Loop.
import { expect, expectNoAxeViolation, open, region, scenarioOf, test, verdict, withoutMonaco } from './helpers.ts'

const deployment = (cpu = '500m', replicas = 2) => `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: ${replicas}
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
      - name: app
        image: web:1
        resources:
          limits:
            cpu: ${cpu}
`
const service = (ports) => `apiVersion: v1\nkind: Service\nmetadata: {name: dns}\nspec:\n  ports: [${ports}]\n`
const TCP = '{name: tcp, port: 53, protocol: TCP}'

test.beforeEach(withoutMonaco)

test('Trace gives each stage its own diff and reasons, and ends where the write did', async ({ page }) => {
  await open(page, [{ verb: 'create', submitted: deployment('0.5', -1) }], { view: { tab: 'trace' } })
  const stage = (name) =>
    region(page, 'Result')
      .getByRole('listitem')
      .filter({ has: page.getByRole('heading', { name, exact: true }) })
  await expect(stage('Decoding').locator('del')).toContainText(['limits.cpu: 0.5'])
  await expect(stage('Decoding').locator('ins')).toContainText(['limits.cpu: 500m'])
  await expect(stage('Defaults')).toContainText('a tag other than latest')
  await expect(stage('Refused by validation')).toBeVisible()
  await expectNoAxeViolation(page)
})

test("Request shows kubectl's patch, its merge key and its three inputs", async ({ page }) => {
  const steps = [service(TCP), service(`${TCP}, {name: udp, port: 53, protocol: UDP}`)].map((submitted) => ({
    verb: 'apply',
    submitted,
  }))
  await open(page, steps)
  const result = region(page, 'Result')
  await result.getByRole('tab', { name: 'Request' }).click()
  await expect(result).toContainText(
    'PATCH /api/v1/namespaces/default/services/dns?fieldManager=kubectl-client-side-apply',
  )
  await expect(result).toContainText('application/strategic-merge-patch+json')
  await expect(result.locator('.line', { hasText: 'merge key' }).first()).toContainText('port: 53')
  await result.getByText('Last applied', { exact: true }).click()
  await expect(result.getByRole('figure', { name: 'Last applied' })).toContainText('name: tcp')
  await expect(result.getByRole('figure', { name: 'Last applied' })).not.toContainText('udp')
  await expectNoAxeViolation(page)
})

test('Owners shows a conflict in its place, and the new owner once it is forced', async ({ page }) => {
  const apply = { verb: 'server-side-apply', fieldManager: 'gitops', submitted: deployment() }
  const scale = {
    verb: 'merge-patch',
    subresource: 'scale',
    fieldManager: 'autoscaler',
    submitted: 'spec: {replicas: 5}',
  }
  await open(page, [apply, scale, apply], { view: { tab: 'owners' } })
  const result = region(page, 'Result')
  await expect(result.getByRole('list', { name: 'Field managers' }).getByRole('listitem')).toContainText([
    '1 conflict',
    'gitops',
    'autoscaler',
  ])
  await expect(result.locator('.line', { hasText: 'replicas: 5' })).toContainText('conflict: autoscaler')
  await expectNoAxeViolation(page)
  await page.getByRole('button', { name: 'Force the conflicts' }).click()
  await expect(verdict(page)).toContainText('200')
  await result.locator('.line', { hasText: 'replicas: 2' }).hover()
  await expect(page.getByRole('tooltip')).toContainText('Owned by gitops')
})

test('Loop finds the field to blame, and its rewritten manifest settles', async ({ page }) => {
  await open(page, [{ verb: 'create', submitted: deployment('0.5') }], { view: { tab: 'loop' } })
  const result = region(page, 'Result')
  await expect(result.getByRole('button', { name: 'spec.template.spec.dnsPolicy' })).toBeVisible()
  await result.getByLabel('It compares').selectOption('only-set')
  await expect(result).toContainText('Fields to blame (1)')
  await expect(result).toContainText('Loops.')
  await expect(result.getByRole('row').last().getByRole('cell')).toContainText(['5', 'yes', 'no'])
  await expectNoAxeViolation(page)
  await result.getByRole('button', { name: 'Write the manifest as the server stores it' }).click()
  await expect(result).toContainText('Settles.')
  await expect
    .poll(() => scenarioOf(page.url()))
    .toMatchObject({ loop: { compare: 'only-set' }, steps: [{ submitted: expect.stringContaining('cpu: 500m') }] })
})

test('Loop takes a second writer and a trusted path, and says what is wrong with a faulty one', async ({ page }) => {
  await open(page, [{ verb: 'create', submitted: deployment() }], {
    view: { tab: 'loop' },
    loop: { compare: 'only-set', write: 7 },
  })
  const result = region(page, 'Result')
  await result.getByLabel('Second writer').selectOption('autoscaler')
  await expect(result).toContainText('The writers undo each other')
  await result.getByText('Exceptions').click()
  await result.getByLabel('Trust the live value at').fill('spec[')
  await expect(result.getByRole('alert')).toContainText("isn't a path")
  await result.getByLabel('Trust the live value at').fill('spec.replicas')
  await expect(result).toContainText('Never lands.')
})
