import { toLink, type Scenario } from '../../../src/workbench/light.ts'
import { mainLane } from '../answers/lane.ts'

export interface Link {
  fragment: string
  /** The link lacks the descriptions of the cluster's CRDs, which are most of their length and change no result. */
  isShortened: boolean
}

export async function linkOf(scenario: Scenario): Promise<Link> {
  const mayShorten = scenario.cluster?.includes('description')
  const cluster = mayShorten ? (await mainLane.ask('clusterForLink', [scenario])).value : undefined
  const isShortened = cluster !== undefined && cluster !== scenario.cluster
  return { fragment: await toLink(isShortened ? { ...scenario, cluster } : scenario), isShortened }
}
