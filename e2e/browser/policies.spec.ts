// The Policies view, and the editors' help inside an expression.
import { expect, expectNoAxeViolation, focusEditor, open, region, scenarioOf, test, verdict } from './helpers.ts'

const POLICY = `apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: safe-mode}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}]
  validations:
  - expression: `
const BINDING = `apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: everywhere}
spec: {policyName: safe-mode, validationActions: [Deny]}`
const CONFIG_MAP = '{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {mode: fast}}'

test('the view shows the value that a policy denied, and leads to the expression', async ({ page }) => {
  const cluster = `${POLICY}object.data.mode == 'safe'\n---\n${BINDING}`
  await open(page, [{ verb: 'create', submitted: CONFIG_MAP }], { kubernetes: '1.36', cluster })
  await expect(verdict(page)).toContainText('422')
  await page.getByRole('tab', { name: 'Policies' }).click()
  const result = region(page, 'Result')
  await expect(result.locator('summary')).toContainText('safe-mode denied')
  await expect(result.getByRole('list', { name: 'The values that decided' })).toHaveText('object.data.mode is "fast"')
  await expectNoAxeViolation(page)
  await result.getByRole('button', { name: 'Cluster, line 8' }).click()
  await expect(page.locator('.view-line', { hasText: 'object.data.mode' })).toBeVisible()
})

test('a field of the matched kind is completed inside an expression', async ({ page }) => {
  await open(page, [{ verb: 'create', submitted: POLICY }], { kubernetes: '1.36' })
  await focusEditor(page, 'Submitted')
  await page.keyboard.press('ControlOrMeta+End')
  await page.keyboard.type('object.')
  await page.locator('.suggest-widget .monaco-list-row', { hasText: 'immutable' }).first().click()
  await expect.poll(() => scenarioOf(page.url()).steps[0].submitted).toBe(`${POLICY}object.immutable`)
})
