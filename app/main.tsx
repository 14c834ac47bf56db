import { createRoot } from 'react-dom/client'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'
import { prepareOffline } from './offline/prepare.ts'
import { Playground } from './playground.tsx'
import { followAddress } from './state/address.ts'
import { followScenario } from './state/results.ts'
import { followTheme } from './state/theme.ts'

followScenario()
const root = createRoot(document.getElementById('root')!)
if (new URLSearchParams(location.search).has('embed')) {
  void import('./embed/start.tsx').then(({ startEmbed }) => startEmbed(root))
} else {
  followAddress()
  followTheme()
  prepareOffline()
  root.render(<Playground />)
}
