// Reads the API server's flags as people have them: a command line, a static Pod's manifest, or kubeadm's configuration.
import { withBareNames } from '../explain/fit-flags.ts'
import { gateProblem, gatesProblem, type FeatureGates } from '../releases/gate-settings.ts'
import { runtimeConfigProblem } from '../releases/runtime-config.ts'
import { checkScenario } from '../scenario/check.ts'
import type { Scenario } from '../scenario/scenario.ts'
import { firstRangeProblem } from '../values/service-ranges.ts'

type Switches = Record<string, boolean>
export type Ranges = Pick<Scenario, 'serviceCIDRs' | 'nodePortRange'>

export interface ServerFlags {
  gates: FeatureGates
  runtimeConfig: Switches
  ranges: Ranges
  /** Each entry that a server wouldn't start with, and why: in its words, but for the ranges. */
  leftOut: { entry: string; problem: string }[]
}

const TRUE = /^(?:1|t|T|true|TRUE|True)$/
const FALSE = /^(?:0|f|F|false|FALSE|False)$/
/** A comma may be followed by a space or a new line, unless the next flag or list item starts there. */
const VALUE = String.raw`(?:[>|]-?\s+)?["']?((?:[^\s"',]|,\s*(?![\s-]))*)`
const CONTINUED_LINE = /\\\s+/g

/** `A=true,B=false` */
export const flagValueOf = (switches: Switches): string =>
  Object.entries(switches)
    .map(([name, value]) => `${name}=${value}`)
    .join(',')

/** The values after `--flag=`, kubeadm's older `flag:`, and its newer `name: flag` with `value:`. */
function valuesOf(text: string, flag: string): string[] {
  const lead = String.raw`(?:--${flag}[= ]|\b${flag}["']?:|\b${flag}["']?,?\s+["']?value["']?:)\s*`
  return [...text.matchAll(new RegExp(lead + VALUE, 'g'))].map(([, value = '']) => value)
}

const entriesIn = (values: string[]): string[] =>
  values
    .flatMap((value) => value.split(/[,\n]/))
    .map((entry) => entry.trim())
    .filter(Boolean)

function splitEntry(entry: string): { name: string; word?: string } {
  const [name = '', ...rest] = entry.split('=').map((part) => part.trim())
  return { name, word: rest.length > 0 ? rest.join('=') : undefined }
}

function syntaxProblem(word: string): string | undefined {
  return TRUE.test(word) || FALSE.test(word) ? undefined : `strconv.ParseBool: parsing "${word}": invalid syntax`
}

function takeGate(flags: ServerFlags, entry: string, minor: number): void {
  const { name, word } = splitEntry(entry)
  const value = TRUE.test(word ?? '')
  const syntax = syntaxProblem(word ?? '')
  let problem = syntax ? `invalid value of ${name}=${word}, err: ${syntax}` : gateProblem(name, value, minor)
  if (word === undefined) problem = `missing bool value for ${name}`
  if (problem) flags.leftOut.push({ entry, problem })
  else Object.assign(flags.gates, withBareNames({ [name]: value }))
}

function takeApi(flags: ServerFlags, entry: string, minor: number): void {
  const { name, word } = splitEntry(entry)
  // An API that is named without a value is switched on.
  const problem = runtimeConfigProblem(name, minor) ?? syntaxProblem(word || 'true')
  if (problem) flags.leftOut.push({ entry, problem })
  else flags.runtimeConfig[name] = TRUE.test(word || 'true')
}

/** What is wrong with these ranges, in lower case. */
export function rangesProblem(ranges: Ranges): string | undefined {
  try {
    checkScenario({ kubernetes: '', steps: [], ...ranges })
    return firstRangeProblem(ranges.serviceCIDRs?.[0] ?? '')
  } catch (error) {
    return (error instanceof Error ? error.message : String(error)).replace(/^The scenario's \S+/, 'it')
  }
}

function takeRanges(flags: ServerFlags, entry: string, ranges: Ranges): void {
  const problem = rangesProblem(ranges)
  if (problem) flags.leftOut.push({ entry, problem })
  else Object.assign(flags.ranges, ranges)
}

/** A text that names no flag is taken for a flag's value, such as `A=true,B=false`. */
export function readServerFlags(pasted: string, minor: number): ServerFlags {
  const text = pasted.replace(CONTINUED_LINE, '')
  const flags: ServerFlags = { gates: {}, runtimeConfig: {}, ranges: {}, leftOut: [] }
  const bare = /--\w|:\s/.test(text) ? [] : entriesIn([text.replace(/["']/g, '')])
  const isApi = (entry: string): boolean => splitEntry(entry).name.includes('/')
  for (const entry of entriesIn(valuesOf(text, 'feature-gates'))) takeGate(flags, entry, minor)
  for (const entry of entriesIn(valuesOf(text, 'runtime-config'))) takeApi(flags, entry, minor)
  for (const entry of bare) (isApi(entry) ? takeApi : takeGate)(flags, entry, minor)
  for (const value of valuesOf(text, 'service-cluster-ip-range'))
    takeRanges(flags, value, { serviceCIDRs: entriesIn([value]) })
  for (const value of valuesOf(text, 'service-node-port-range')) takeRanges(flags, value, { nodePortRange: value })
  return flags
}

/** Parts new switches into those that a server starts with, on top of the gates in force, and those that need others. */
export function partByNeeds(
  inForce: FeatureGates,
  switches: FeatureGates,
  minor: number,
): { fitting: FeatureGates; needy: FeatureGates } {
  if (!gatesProblem({ ...inForce, ...switches }, minor)) return { fitting: switches, needy: {} }
  const fitting: FeatureGates = {}
  const needy = { ...switches }
  // A switch may fit once another has been taken, so this goes round until none does.
  for (let hasTakenOne = true; hasTakenOne;) {
    hasTakenOne = false
    for (const [name, value] of Object.entries(needy)) {
      if (gatesProblem({ ...inForce, ...fitting, [name]: value }, minor)) continue
      fitting[name] = value
      delete needy[name]
      hasTakenOne = true
    }
  }
  return { fitting, needy }
}
