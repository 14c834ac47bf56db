// The built page in Chromium: the way to its first verdict, and keystrokes.
import { gzipSync } from 'node:zlib'
import { chromium, type Browser, type Page } from '@playwright/test'
import playwright from '../../playwright.config.ts'
import { toLink } from '../../src/scenario/link.ts'
import { deployment } from './manifests.ts'
import { renderedObjects } from './renders.ts'

const KEYSTROKES = 100
/** A quick typist's pace. */
const BETWEEN_KEYS = 120

/** A browser's own start-up goes on for a while after it has opened its first tab. */
const BROWSER_START = 2000

const launch = (): Promise<Browser> => chromium.launch(playwright.use?.launchOptions)

/** The Deployment comes last, after `others` objects that stay as they are. */
function linkFor(round: number, others = 0): Promise<string> {
  const textOf = (number: number): string => [...renderedObjects(others, 0), deployment('shop', number)].join('---\n')
  return toLink({
    kubernetes: '1.34',
    ...(others > 0 && { view: { document: others, tab: 'changes' } }),
    steps: [0, round].map((number) => ({ verb: 'apply', submitted: textOf(number) })),
  })
}

async function newPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' })
  // Resolves once the element's text matches and the frame that shows it is done.
  await page.addInitScript(`window.painted = (selector, pattern) => new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('never painted: ' + pattern)), 30000)
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)?.textContent.includes(pattern)) return
      observer.disconnect()
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))
    })
    observer.observe(document, { subtree: true, childList: true, characterData: true })
  })
  window.firstVerdict = painted('[role=status]', '200')
  firstVerdict.catch(() => {})`)
  return page
}

/** In a new browser with nothing cached: from the start of navigation until the verdict is painted. */
export async function openCold(origin: string, round: number): Promise<{ milliseconds: number; bytes: number }> {
  const browser = await launch()
  try {
    const page = await newPage(browser)
    await page.waitForTimeout(BROWSER_START)
    const requests = new Map<string, number>()
    page.context().on('request', (request) => requests.set(request.url().split('#')[0]!, Date.now()))
    await page.goto(`${origin}${await linkFor(round)}`, { waitUntil: 'commit' })
    const milliseconds = await page.evaluate<number>('firstVerdict')
    const shownAt = milliseconds + (await page.evaluate<number>('performance.timeOrigin'))
    const early = [...requests].filter(([url, time]) => time < shownAt && url.startsWith(origin))
    const sizes = await Promise.all(early.map(async ([url]) => gzipSync(await (await fetch(url)).arrayBuffer()).length))
    return { milliseconds, bytes: sizes.reduce((sum, size) => sum + size, 0) }
  } finally {
    await browser.close()
  }
}

/** From each key's event until the Result shows it, and the main thread's tasks of over 50 ms meanwhile. */
export async function type(origin: string, others = 0): Promise<{ times: number[]; longTasks: number[] }> {
  const browser = await launch()
  try {
    const page = await newPage(browser)
    await page.goto(`${origin}${await linkFor(1, others)}`)
    await page.getByRole('region', { name: 'Submitted', exact: true }).locator('.monaco-editor').first().click()
    await page.keyboard.press('ControlOrMeta+End')
    await page.waitForTimeout(3000)
    await page.evaluate(`window.longTasks = []
      new PerformanceObserver((list) => longTasks.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: 'longtask' })
      addEventListener('keydown', ({ timeStamp }) => (window.pressedAt = timeStamp), true)`)
    const times: number[] = []
    let typed = 'r1'
    for (let count = 0; count < KEYSTROKES; count++) {
      typed += count % 10
      await page.evaluate(
        `void (window.next = painted('[aria-label=Result]', 'schedulerName: ${typed}').then((time) => time - pressedAt))`,
      )
      await page.keyboard.press(typed.at(-1)!)
      times.push(await page.evaluate<number>('next'))
      await page.waitForTimeout(BETWEEN_KEYS)
    }
    return { times, longTasks: await page.evaluate<number[]>('longTasks') }
  } finally {
    await browser.close()
  }
}
