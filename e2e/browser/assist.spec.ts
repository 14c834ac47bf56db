// Completion and hover in the editors.
import { expect, focusEditor, open, region, scenarioOf, test } from './helpers.ts'

const SERVICE = 'apiVersion: v1\nkind: Service\nmetadata:\n  name: web\nspec:\n  ports:\n  - port: 80\n    '
const CRD = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: ovens.example.com},
  spec: {group: example.com, scope: Namespaced, names: {kind: Oven, plural: ovens}, versions: [{name: v1, served: true, storage: true,
  schema: {openAPIV3Schema: {type: object, properties: {
    fuel: {type: string, enum: [gas, wood], default: gas, description: "What it burns. ![x](https://example.com/x.png)"}}}}}]}}`

async function typeAtEnd(page, text) {
  await focusEditor(page, 'Submitted')
  await page.keyboard.press('ControlOrMeta+End')
  await page.keyboard.type(text)
}

async function accept(page, label) {
  await page.locator('.suggest-widget .monaco-list-row', { hasText: label }).first().click()
}

async function hoverOver(page, key) {
  await region(page, 'Submitted').locator('.view-line').getByText(key, { exact: true }).hover()
  return page.locator('.monaco-hover:visible')
}

test('a field is completed, and then its value', async ({ page }) => {
  await open(page, [{ verb: 'create', submitted: SERVICE }])
  await typeAtEnd(page, 'pro')
  await accept(page, /^protocol/)
  await accept(page, 'UDP')
  await expect.poll(() => scenarioOf(page.url()).steps[0].submitted).toBe(`${SERVICE}protocol: UDP`)
})

test("hover gives a list's type, merge keys and documentation", async ({ page }) => {
  await open(page, [{ verb: 'create', submitted: SERVICE }])
  const hover = await hoverOver(page, 'ports')
  await expect(hover).toContainText('list of ServicePort')
  await expect(hover).toContainText('Client-side apply merges items by port,')
  await expect(hover).toContainText('Server-side apply merges items by port and protocol')
  await expect(hover).toContainText('The list of ports that are exposed')
})

test("a custom resource is completed and described from its CRD, whose text can't embed anything", async ({ page }) => {
  const oven = 'apiVersion: example.com/v1\nkind: Oven\nmetadata: {name: a}\n'
  await open(
    page,
    [CRD, oven].map((submitted) => ({ verb: 'create', submitted })),
  )
  await typeAtEnd(page, 'fu')
  await accept(page, 'fuel')
  await accept(page, 'wood')
  const hover = await hoverOver(page, 'fuel')
  await expect(hover).toContainText('Default: gas. One of gas, wood.')
  await expect(hover).toContainText('What it burns.')
  await expect(hover.locator('img')).toHaveCount(0)
})

test('a patch is completed by its target', async ({ page }) => {
  await open(page, [
    { verb: 'create', submitted: SERVICE },
    { verb: 'merge-patch', submitted: 'spec:\n  ' },
  ])
  await typeAtEnd(page, 'sessionAff')
  await expect(page.locator('.suggest-widget')).toContainText('sessionAffinityConfig')
})
