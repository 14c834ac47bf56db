import { expect, focusEditor, open, paste, region, test, verdict } from './helpers.ts'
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
