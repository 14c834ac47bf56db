import { createRoot } from 'react-dom/client'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'
import { Playground } from './playground.tsx'
import { followAddress } from './state/address.ts'
import { followScenario } from './state/results.ts'
import { followTheme } from './state/theme.ts'

followScenario()
followAddress()
followTheme()
createRoot(document.getElementById('root')!).render(<Playground />)
