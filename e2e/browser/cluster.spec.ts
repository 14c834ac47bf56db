import { expect, expectNoAxeViolation, open, paste, region, scenarioOf, test, verdict } from './helpers.ts'
import { configMap } from './manifests.ts'

const CRD = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: ovens.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Oven, plural: ovens}
  versions:
    - name: v1
      served: true
      storage: true
      schema: {openAPIV3Schema: {type: object, description: Bakes}}
`
const OVEN = '{apiVersion: example.com/v1, kind: Oven, metadata: {name: a}}'

test('the Cluster tab counts its objects and names its errors, and its link has no descriptions', async ({ page }) => {
  await open(page, [{ verb: 'create', submitted: OVEN }])
  await page.getByRole('tab', { name: 'Cluster' }).click()
  await paste(page, 'Existing', `${CRD}---\n${configMap('Not_A_Name')}`)
  await expect(verdict(page)).toContainText('201')
  await expect(page.getByRole('tab', { name: 'Cluster (1)' })).toBeVisible()
  await expectNoAxeViolation(page)
  await page.getByRole('button', { name: '1 left out' }).click()
  await page.getByRole('dialog', { name: 'Faults in Cluster' }).getByRole('button', { name: 'line 17' }).click()
  await expect(region(page, 'Existing').locator('.active-line-number')).toHaveText('17')

  await expect.poll(() => scenarioOf(page.url()).cluster).toContain('ovens.example.com')
  expect(scenarioOf(page.url()).cluster).not.toContain('Bakes')
  await page.reload()
  await expect(region(page, 'Existing')).toContainText('Bakes')
})

test('Options follow the verb, and offer the Helm release that a live object carries', async ({ page }) => {
  const live = `apiVersion: v1
kind: ConfigMap
metadata:
  name: a
  resourceVersion: "7"
  labels: {app.kubernetes.io/managed-by: Helm}
  annotations: {meta.helm.sh/release-name: shop, meta.helm.sh/release-namespace: default}
`
  await open(page, [
    { verb: 'store', submitted: live },
    { verb: 'helm', submitted: configMap('a') },
  ])
  await expect(region(page, 'Errors')).toContainText('meta.helm.sh/release-name')
  await region(page, 'Submitted').getByRole('button', { name: 'Options' }).click()
  await expect(page.getByLabel('Field manager')).toHaveCount(0)
  await page.getByRole('button', { name: 'Use shop in default' }).click()
  await expect(verdict(page)).toContainText('200')
  await page.keyboard.press('Escape')

  await page.getByLabel('Verb', { exact: true }).selectOption('raw-apply')
  await region(page, 'Submitted').getByRole('button', { name: 'Options' }).click()
  await page.getByRole('button', { name: 'Argo CD' }).click()
  await page.getByLabel('As user').fill('argo')
  await page.getByLabel('In groups').pressSequentially('ci, ops')
  await expectNoAxeViolation(page)
  await expect
    .poll(() => scenarioOf(page.url()).steps[1])
    .toEqual({
      verb: 'raw-apply',
      submitted: configMap('a'),
      fieldManager: 'argocd-controller',
      force: true,
      as: 'argo',
      asGroups: ['ci', 'ops'],
    })
})
