// What the browser tests share. Each test fails if its page throws, breaks its policy or asks another origin.
import AxeBuilder from '@axe-core/playwright'
import { test as base, expect, type Locator, type Page } from '@playwright/test'
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import type { Scenario, Step } from '../../src/index.ts'

export { expect }

export const test = base.extend({
  page: async ({ page, baseURL }, run) => {
    const faults: string[] = []
    page.on('pageerror', ({ message }) => faults.push(message))
    page.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()))
    page.context().on('request', (request) => {
      const { protocol, hostname } = new URL(request.url())
      if (protocol.startsWith('http') && hostname !== new URL(baseURL!).hostname) faults.push(request.url())
    })
    await run(page)
    expect(faults).toEqual([])
  },
})

// Written apart from the product's codec, so that the tests also hold the format of a link.
export const linkOf = (scenario: Scenario): string =>
  `#v1/${deflateRawSync(JSON.stringify(scenario)).toString('base64url')}`

export const scenarioOf = (link: string): Scenario =>
  JSON.parse(inflateRawSync(Buffer.from(link.split('#v1/')[1]!, 'base64url')).toString()) as Scenario

export const region = (page: Page, name: string): Locator => page.getByRole('region', { name, exact: true })
export const verdict = (page: Page): Locator => page.getByRole('status')

/** Opens the steps on 1.34, unless `rest` says otherwise. */
export async function open(page: Page, steps: Step[], rest: Partial<Scenario> = {}): Promise<void> {
  await page.goto(`./${linkOf({ kubernetes: '1.34', steps, ...rest })}`)
  await expect(verdict(page)).not.toContainText('working')
}

export async function focusEditor(page: Page, name: 'Existing' | 'Submitted'): Promise<void> {
  await region(page, name).locator('.monaco-editor').first().click()
}

/** Replaces an editor's text through the clipboard, as Monaco re-indents what is typed. */
export async function paste(page: Page, name: 'Existing' | 'Submitted', text: string): Promise<void> {
  await focusEditor(page, name)
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text)
  await page.keyboard.press('ControlOrMeta+a')
  await page.keyboard.press('ControlOrMeta+v')
}

/** What a button copies. The clipboard is written a moment after the click. */
export async function copiedBy(page: Page, name: string): Promise<string> {
  const read = (): Promise<string> => page.evaluate(() => navigator.clipboard.readText())
  await page.evaluate(() => navigator.clipboard.writeText(''))
  await page.getByRole('button', { name }).click()
  await expect.poll(read).not.toBe('')
  return read()
}

/** For a test that isn't about the editors. The plain ones stay, which saves most of its time. */
export async function withoutMonaco({ page }: { page: Page }): Promise<void> {
  await page.route('**/monaco-editor-*', (route) => route.abort())
}

export async function expectNoAxeViolation(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze()
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([])
}
