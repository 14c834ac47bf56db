// The worker starts before the page's own code has loaded, so that both load at once.
import { mainLane } from './state/answers/lane.ts'

mainLane.start()
void import('./start.ts')
