// Starts the playground, or an embed.
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'
import { prepareOffline } from './offline/prepare.ts'
import { startPlayground } from './playground.tsx'
import { followAddress } from './state/address/address.ts'
import { followScenario } from './state/answers/results.ts'
import { followEdits } from './state/history/history.ts'
import { followUndoKeys } from './state/history/keys.ts'
import { followExistingText } from './state/scenario/existing-verb.ts'
import { followTheme } from './state/theme.ts'

followScenario()
followEdits()
followUndoKeys()
const container = document.getElementById('root')
if (!container) throw new Error('The page has no element with the id "root".')
if (new URLSearchParams(location.search).has('embed')) {
  void import('./embed/start.tsx').then(({ startEmbed }) => startEmbed(container))
} else {
  followAddress()
  followExistingText()
  followTheme()
  prepareOffline()
  startPlayground(container)
}
