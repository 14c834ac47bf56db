// `npm test`: the unit, property and recorded-case tests, then the page in a browser.
import { findOrInstallChromium, findOrInstallOtherBrowsers, HOW_TO_GET_CHROMIUM } from './browsers.js'
import { buildIfNeeded, installIfNeeded, npm } from './set-up.js'

installIfNeeded()
const chromium = await findOrInstallChromium()
buildIfNeeded()
npm('run', '--silent', 'test:unit')
if (!chromium) {
  console.error(HOW_TO_GET_CHROMIUM)
  process.exit(1)
}
process.env.CHROMIUM = chromium
findOrInstallOtherBrowsers()
npm('run', '--silent', 'test:browser')
