// An ordinary Firefox, driven over WebDriver BiDi. Playwright works only with its own build of it.
import puppeteer from 'puppeteer-core'
import type { Tab } from './tab.ts'

export async function openFirefox(executablePath: string): Promise<Tab> {
  const defaultViewport = { width: 1440, height: 900 }
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, defaultViewport })
  const page = await browser.newPage()
  return {
    async goto(url) {
      await page.goto(url)
    },
    evaluate: (expression) => page.evaluate(expression),
    click: ({ x, y }) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    async textInFrame(selector) {
      const frame = await page.waitForFrame((one) => one !== page.mainFrame())
      const element = await frame.waitForSelector(selector)
      return (await element?.evaluate(({ textContent }) => textContent)) ?? ''
    },
    close: () => browser.close(),
  }
}
