// `?embed`: the address is read but never written, as a frame shares its history with the page around it.
import { createRoot } from 'react-dom/client'
import { scenarioAt } from '../state/address/address.ts'
import { mainLane, sideLane } from '../state/answers/lane.ts'
import { messageOf } from '../state/notices.ts'
import { openScenario } from '../state/scenario/store.ts'
import { Embed, Unreadable } from './embed.tsx'
import { followHostTheme, reportHeight } from './host.ts'

/** Ten embeds that nobody is using hold no engine. */
const REST_AFTER = 4000

export function startEmbed(container: HTMLElement): void {
  const root = createRoot(container)
  const options = new URLSearchParams(location.search)
  const open = async (): Promise<void> => {
    const { hash } = location
    try {
      const scenario = await scenarioAt(hash)
      if (hash !== location.hash) return
      openScenario(scenario)
      root.render(<Embed key={hash} isReadOnly={options.has('readonly')} />)
    } catch (error) {
      root.render(<Unreadable message={messageOf(error)} />)
    }
  }
  mainLane.restsAfter = sideLane.restsAfter = REST_AFTER
  followHostTheme(options.get('theme'))
  reportHeight()
  addEventListener('hashchange', () => void open())
  void open()
}
