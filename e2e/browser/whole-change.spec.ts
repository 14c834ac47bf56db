import { expect, expectNoAxeViolation, open, paste, region, test, verdict, withoutMonaco } from './helpers.ts'
import { configMap, deployment, service, WIDGET } from './manifests.ts'

const SETTINGS = Array.from({ length: 8 }, (_, at) => configMap(`settings-${at}`))
const render = (...documents) => [...SETTINGS, ...documents].join('---\n')
const ROLLED = deployment('          args: [-v]\n')
const overview = (page) => page.getByRole('list', { name: 'Objects, worst first' })

test('the verdict is for the whole change, and the pick follows its object', async ({ page }) => {
  await open(page, [
    { verb: 'helm', submitted: render(configMap('gone'), deployment()) },
    { verb: 'helm', submitted: render(ROLLED) },
  ])
  await expect(verdict(page)).toContainText('1 removed · 1 changed, 1 rolls · 8 unchanged')
  await expect(overview(page).getByRole('listitem')).toHaveText([/removed.*ConfigMap\/gone/, /rolls.*\+ .*args/])
  await expect(page.getByRole('group', { name: 'Under each verb' })).toContainText(/Helm 4.*Helm 3.*raw apply/)
  await expect(region(page, 'Existing').locator('.view-lines')).toContainText('settings-0')
  await expectNoAxeViolation(page)

  await overview(page).getByRole('button', { name: 'Deployment/web' }).click()
  await expect(page.getByRole('tab', { name: 'Changes' })).toBeFocused()
  await expect(page.getByRole('group', { name: 'Objects' })).toContainText('Pods would roll')
  for (const editor of ['Existing', 'Submitted'])
    await expect(region(page, editor).getByText('Deployment', { exact: true })).toBeInViewport()

  await paste(page, 'Submitted', render(configMap('gone', 'bad key: x'), configMap('new'), ROLLED))
  await expect(verdict(page)).toContainText('1 refused')
  await expect(region(page, 'Errors')).toContainText(/ConfigMap\/gone.*bad key/)
  await expect(page.getByRole('figure', { name: 'Deployment/web' })).toBeVisible()
})

test('the Releases strip lists what fares differently', async ({ page }) => {
  await withoutMonaco({ page })
  const sameZone = service(undefined, '  trafficDistribution: PreferSameZone\n')
  await open(page, [{ verb: 'apply', submitted: render(sameZone) }], { kubernetes: '1.33' })
  const strip = page.getByRole('group', { name: 'Under each release' })
  await expect(strip).toContainText('1.25, 1.29')
  await strip.getByRole('button', { name: /accepted 1\.34/ }).click()
  await expect(page.getByRole('list', { name: 'What fares differently' }).getByRole('listitem')).toHaveText([
    /Service\/dns.*no longer refused from 1.34.*Unsupported value/,
  ])
})

test('a kind without its CRD is assumed in one click', async ({ page }) => {
  await withoutMonaco({ page })
  await open(page, [{ verb: 'apply', submitted: render(WIDGET) }])
  await expect(verdict(page)).toContainText('1 refused')
  await region(page, 'Errors')
    .getByRole('button', { name: /assume/i })
    .click()
  await expect(verdict(page)).toContainText(/9 created.*1 not checked/)
})

test('a dump is folded, and each mend removes its own mistake and can be undone', async ({ page }) => {
  const mistakes = '          imagePullPolcy: Always\n          resources: {limits: {memory: 512MB}}\n'
  await open(page, [
    { verb: 'apply', submitted: deployment() },
    { verb: 'apply', submitted: deployment(mistakes) },
  ])
  const error = region(page, 'Errors').locator('.entry.error')
  await expect(error).toContainText(/more characters: quantities must match.*line 18/)
  await expect(error).not.toContainText('last-applied-configuration')
  await error.getByRole('button', { name: /more characters/ }).click()
  await expect(error).toContainText('last-applied-configuration')
  await region(page, 'Errors').locator('.entry.hint', { hasText: '512MB' }).locator('.offer').click()
  await expect(error).toContainText(/unknown field.*line 17/)
  await page.keyboard.press('ControlOrMeta+z')
  await expect(error).toContainText('quantities must match')
})

test('a mistake in Existing gets its hint and its mend', async ({ page }) => {
  await withoutMonaco({ page })
  await open(page, [
    { verb: 'apply', submitted: deployment('          imagePullPolcy: Always\n') },
    { verb: 'apply', submitted: ROLLED },
  ])
  await expect(verdict(page)).toContainText(/201.*Existing has errors/)
  await region(page, 'Errors').locator('.entry.hint', { hasText: 'Existing, line 17' }).locator('.offer').click()
  await expect(verdict(page)).toContainText('200')
})

test('a read shows its table, and says once that nothing gets ready', async ({ page }) => {
  await withoutMonaco({ page })
  await open(page, [
    { verb: 'apply', submitted: deployment() },
    { verb: 'kubectl', submitted: 'kubectl get deploy' },
  ])
  await expect(verdict(page)).toContainText(/200 OK.*Nothing is written/)
  await expect(page.getByRole('figure', { name: 'Output' })).toContainText(/READY.*web\s+0\/1/s)
  await expect(page.getByText('nothing is ever ready')).toHaveCount(1)
  await page.getByRole('tab', { name: 'Trace' }).click()
  await expect(page.getByRole('tabpanel')).toContainText('No write goes to the server')
})
