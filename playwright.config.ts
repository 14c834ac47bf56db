import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { defineConfig } from '@playwright/test'

const BROWSER_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']

/** Without one, Playwright uses the Chromium that it installed itself. */
const chromium =
  process.env.CHROMIUM ||
  BROWSER_NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  )

// Each run has a port of its own, which its workers inherit.
const port = (process.env.PAGE_PORT ??= `${20_000 + (process.pid % 10_000)}`)

// The tests use the built page: `npm run build:page` comes first.
export default defineConfig({
  testDir: 'e2e/browser',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
    permissions: ['clipboard-read', 'clipboard-write'],
    launchOptions: { executablePath: chromium, args: ['--disable-gpu', '--disable-quic'] },
  },
  webServer: { command: `vite preview --port ${port} --strictPort`, url: `http://127.0.0.1:${port}/` },
})
