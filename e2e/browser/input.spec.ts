import fs from 'node:fs'
import { expect, focusEditor, open, paste, region, scenarioOf, test, verdict } from './helpers.ts'
import { configMap } from './manifests.ts'

const START = [{ verb: 'create', submitted: configMap('start') }]

async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer()
    transfer.items.add(new File([Uint8Array.from(content)], 'dropped.yaml'))
    return transfer
  }, Array.from(bytes))
  await region(page, name).locator('.editor').dispatchEvent('drop', { dataTransfer })
}

test('opens a file as PowerShell saves it, and undo brings the old text back', async ({ page }) => {
  await open(page, START)
  await focusEditor(page, 'Submitted')
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Open a file in Submitted' }).click(),
  ])
  const buffer = Buffer.from(`\uFEFF${configMap('windows').replaceAll('\n', '\r\n')}`, 'utf16le')
  await chooser.setFiles({ name: 'out.yaml', mimeType: 'text/yaml', buffer })
  await expect(verdict(page)).toContainText('201 Created ConfigMap/windows')
  await focusEditor(page, 'Submitted')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(verdict(page)).toContainText('ConfigMap/start')
})

test('takes a dropped file, and turns down one that is no text', async ({ page }) => {
  await open(page, START)
  await drop(page, 'Existing', Buffer.from(configMap('start')))
  await expect(verdict(page)).toContainText('409')
  await drop(page, 'Submitted', [0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13])
  await expect(page.locator('.notice')).toContainText("dropped.yaml couldn't be opened")
  await expect(region(page, 'Submitted')).toContainText('ConfigMap')
})

test('names a slip in pasted text, and repairs it on a click', async ({ page }) => {
  await open(page, START)
  for (const [name, text] of [
    ['fenced', `\`\`\`yaml\n${configMap('fenced')}\`\`\`\n`],
    ['tabbed', configMap('tabbed').replaceAll('  ', '\t')],
  ]) {
    await paste(page, 'Submitted', text)
    await expect(verdict(page)).toContainText('Not sent')
    await region(page, 'Errors').locator('.offer').click()
    await expect(verdict(page)).toContainText(`201 Created ConfigMap/${name}`)
  }
})

test('says that a file is not UTF-8, and takes back a complaint once a file opens', async ({ page }) => {
  await open(page, START)
  await drop(page, 'Submitted', [0, 1, 2])
  await expect(page.locator('.notice')).toContainText("couldn't be opened")
  await drop(page, 'Submitted', Buffer.from(START[0].submitted))
  await expect(page.locator('.notice')).toHaveCount(0)
  await drop(page, 'Submitted', Buffer.from(configMap('a', 'city: Zürich'), 'latin1'))
  await expect(page.locator('.notice')).toContainText("dropped.yaml isn't UTF-8")
  await page.getByRole('button', { name: 'Read it as Windows-1252' }).click()
  await expect(region(page, 'Result')).toContainText('city: Zürich')
})

test('a dropped folder opens as one text', async ({ page }, testInfo) => {
  const folder = testInfo.outputPath('app')
  fs.mkdirSync(`${folder}/base`, { recursive: true })
  const files = {
    'base/one.yaml': configMap('one'),
    'two.yml': configMap('two'),
    'values.yaml': 'a: b',
    'README.md': '#',
  }
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(`${folder}/${name}`, text)
  await open(page, START)
  const { x, y } = await region(page, 'Submitted').boundingBox()
  const drag = { x: x + 50, y: y + 80, data: { items: [], files: [folder], dragOperationsMask: 1 } }
  const session = await page.context().newCDPSession(page)
  for (const type of ['dragEnter', 'dragOver', 'drop']) await session.send('Input.dispatchDragEvent', { type, ...drag })
  await expect(page.locator('.notice')).toContainText('app/values.yaml')
  await expect
    .poll(() => scenarioOf(page.url()).steps[0].submitted)
    .toBe(`# Source: app/base/one.yaml\n${configMap('one')}---\n# Source: app/two.yml\n${configMap('two')}`)
})
