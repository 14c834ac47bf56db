// Finds the browsers for the page's tests.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'
import { tryNpm } from './set-up.js'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome']

export const HOW_TO_GET_CHROMIUM = `The page's tests need Chromium. Do one of these, and run "npm test" again:
  sudo apt-get install chromium                  on Debian
  npx playwright install --with-deps chromium    on any system that Playwright supports
  export CHROMIUM=/path/to/chrome                if Chrome or Chromium is installed already`

/** @param {string} name */
const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => resolve(join(folder, process.platform === 'win32' ? `${name}.exe` : name)))
    .find((path) => existsSync(path))

const anyOnPath = () => NAMES.map(onPath).find(Boolean)

/**
 * Only where it needs no password, as in a container.
 * @param {string[]} packages
 */
function installWithApt(...packages) {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  for (const args of [['update'], ['install', '--yes', '--no-install-recommends', ...packages]])
    spawnSync('apt-get', ['-qq', ...args], { stdio: 'inherit', env })
}

/** Its path, or undefined if there is none and none could be installed. */
export async function findOrInstallChromium() {
  const named = process.env.CHROMIUM
  if (named) {
    const path = existsSync(named) ? resolve(named) : onPath(named)
    if (!path) console.error(`CHROMIUM is set to "${named}", and there is no such program.`)
    return path
  }
  const playwrights = (await import('@playwright/test')).chromium.executablePath()
  const found = anyOnPath() ?? (existsSync(playwrights) ? playwrights : undefined)
  if (found) return found
  console.log('Installing Chromium…')
  installWithApt('chromium')
  return anyOnPath() ?? (tryNpm('exec', '--', 'playwright', 'install', 'chromium') ? playwrights : undefined)
}

const OTHER_BROWSERS = [
  { name: 'Firefox', variable: 'FIREFOX', find: () => onPath('firefox-esr'), packages: ['firefox-esr'] },
  {
    name: 'WebKit',
    variable: 'WEBKIT_DRIVER',
    find: () => onPath('Xvfb') && onPath('WebKitWebDriver'),
    packages: ['webkit2gtk-driver', 'xvfb'],
  },
]

/** Names Firefox and WebKit in the environment. The test of one that can't be had is skipped, with a word. */
export function findOrInstallOtherBrowsers() {
  for (const { name, variable, find, packages } of OTHER_BROWSERS) {
    if (process.env[variable]) continue
    if (!find()) installWithApt(...packages)
    const path = find()
    if (path) process.env[variable] = path
    else console.log(`${name} is not tested: install ${packages.join(' and ')}, or set ${variable} to its path.`)
  }
}
