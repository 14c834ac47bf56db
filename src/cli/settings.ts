// From flags to the part of a scenario that describes its cluster.
import type { Scenario } from '../index.ts'
import { DEFAULT_RELEASE, UNKNOWN_KINDS, withLineFeeds } from '../workbench/cli-entry.ts'
import { readFiles } from './files.ts'
import { choice, type Flags } from './flags.ts'
import { CallError, type Io } from './io.ts'

export type Settings = Omit<Scenario, 'steps'>

const GATE = /^([\w:]+)\s*=\s*(true|false)$/i
/** An API that is only named is switched on. */
const API = /^([\w./-]+)(?:\s*=\s*(true|false))?$/i

function switchesOf(lists: string[], pattern: RegExp, usage: string): Record<string, boolean> {
  const settings = lists.flatMap((list) => list.split(',')).filter((setting) => setting.trim() !== '')
  return Object.fromEntries(
    settings.map((setting) => {
      const [, name, value = 'true'] = pattern.exec(setting.trim()) ?? []
      if (!name) throw new CallError(`${usage}, not ${JSON.stringify(setting)}`)
      return [name, value.toLowerCase() === 'true']
    }),
  )
}

const joined = (texts: string[]): string => texts.map(withLineFeeds).join('---\n')

/** Only the settings that the flags state. */
export async function overridesFrom(flags: Flags, io: Io): Promise<Partial<Settings>> {
  const { kubernetes, 'feature-gates': gates, 'runtime-config': apis } = flags
  const { 'service-cidrs': ranges, 'node-port-range': nodePortRange } = flags
  const unknownKinds = choice('unknown-kinds', flags['unknown-kinds'], UNKNOWN_KINDS)
  const files = flags.cluster && (await readFiles(flags.cluster, flags.recursive, io))
  return {
    ...(kubernetes !== undefined && { kubernetes }),
    ...(gates && { featureGates: switchesOf(gates, GATE, '--feature-gates takes NAME=true or NAME=false') }),
    ...(apis && { runtimeConfig: switchesOf(apis, API, '--runtime-config takes GROUP/VERSION=true or =false') }),
    ...(files && { cluster: joined(files.map(({ text }) => text)) }),
    ...(unknownKinds && { unknownKinds }),
    ...(ranges !== undefined && { serviceCIDRs: ranges.split(',') }),
    ...(nodePortRange !== undefined && { nodePortRange }),
  }
}

export const settingsFrom = async (flags: Flags, io: Io): Promise<Settings> => ({
  kubernetes: DEFAULT_RELEASE,
  ...(await overridesFrom(flags, io)),
})

/** The overrides win. Their gates, APIs and objects are added to the scenario's. */
export function withOverrides(scenario: Scenario, overrides: Partial<Settings>): Scenario {
  const { featureGates, runtimeConfig, cluster } = overrides
  return {
    ...scenario,
    ...overrides,
    ...(featureGates && { featureGates: { ...scenario.featureGates, ...featureGates } }),
    ...(runtimeConfig && { runtimeConfig: { ...scenario.runtimeConfig, ...runtimeConfig } }),
    ...(cluster && scenario.cluster && { cluster: joined([scenario.cluster, cluster]) }),
  }
}
