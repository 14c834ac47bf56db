// A scenario and its result as Markdown for a bug report. Whatever the scenario says stands in code, so it stays text.
import type { PlayedStep } from '../engine/engine.ts'
import type { Write } from '../engine/write.ts'
import { VERB_TABLE, type Scenario, type Step } from '../scenario/scenario.ts'
import { commandOf } from './command.ts'
import { changedLines } from './lines.ts'
import { verdictOf } from './verdict.ts'

const MOST_OBJECTS = 5
const LONGEST_CLUSTER = 10_000
const SIGNS = { added: '+', removed: '-' }

/** Longer than any run of backticks in the text. */
const ticksFor = (text: string, least: number): string =>
  '`'.repeat((text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length + 1), least))

function code(text: string): string {
  const ticks = ticksFor(text, 1)
  const gap = text.includes('`') ? ' ' : ''
  return `${ticks}${gap}${text.replace(/\s+/g, ' ')}${gap}${ticks}`
}

const block = (language: string, text: string): string =>
  `${ticksFor(text, 3)}${language}\n${text.replace(/\n$/, '')}\n${ticksFor(text, 3)}`

function settingsOf({ kubernetes, featureGates = {} }: Pick<Step, 'kubernetes' | 'featureGates'>): string {
  const gates = Object.entries(featureGates).map(([gate, value]) => `${gate}=${value}`)
  return [
    kubernetes && `Kubernetes ${code(kubernetes)}`,
    gates.length > 0 && code(`--feature-gates=${gates.join(',')}`),
  ]
    .filter(Boolean)
    .join(' with ')
}

function stepParts(step: Step, index: number, writes: Write[]): string[] {
  const upgrade = settingsOf(step) && ` (from here on ${settingsOf(step)})`
  const [first] = writes
  const head = [
    `**Step ${index + 1}**${upgrade}: ${first ? code(commandOf(step, first)) : ''}`,
    // A command's text is its command line already.
    ...(VERB_TABLE[step.verb].takes === 'command' ? [] : [block('yaml', step.submitted)]),
    ...(step.edited === undefined ? [] : [block('yaml', step.edited)]),
  ]
  if (step.verb === 'store' && writes.every(({ accepted }) => accepted)) return head
  const verdicts = new Set(writes.map(verdictOf).map(({ code: status, word }) => (status ? `${status} ${word}` : word)))
  const caveats = new Set(writes.flatMap((write) => write.caveats))
  return [
    ...head,
    `Result: **${[...verdicts].join(', ')}**`,
    block('text', writes.map(({ terminal }) => terminal).join('\n')),
    ...[...caveats].map((caveat) => `Caveat: ${code(caveat)}`),
  ]
}

function objectParts(write: Write): string[] {
  const lines = changedLines(write.existing, write, false)
  const shown = write.existing
    ? block('diff', lines.map(({ text, change }) => `${change ? SIGNS[change] : ' '} ${text}`).join('\n'))
    : block('yaml', lines.map(({ text }) => text).join('\n'))
  return ['<details><summary>The stored object</summary>', shown, '</details>']
}

const clusterParts = (cluster: string): string[] =>
  cluster.length > LONGEST_CLUSTER
    ? ['The cluster holds further objects, which are in the link.']
    : ['<details><summary>What else the cluster holds</summary>', block('yaml', cluster), '</details>']

export function markdownOf(scenario: Scenario, playedSteps: PlayedStep[], link: string): string {
  const { title, steps, runtimeConfig = {}, serviceCIDRs, nodePortRange, cluster } = scenario
  const apis = Object.entries(runtimeConfig).map(([api, isServed]) => `${api}=${isServed}`)
  const flags = [
    apis.length > 0 && code(`--runtime-config=${apis.join(',')}`),
    serviceCIDRs && code(`--service-cluster-ip-range=${serviceCIDRs.join(',')}`),
    nodePortRange && code(`--service-node-port-range=${nodePortRange}`),
  ]
  const stored = (playedSteps.at(-1)?.writes ?? []).filter(({ accepted, current }) => accepted && current)
  return [
    ...(title ? [`### ${code(title)}`] : []),
    `On ${[settingsOf(scenario), ...flags].filter(Boolean).join(', ')}, as modelled by kube-whatif.`,
    ...(cluster ? clusterParts(cluster) : []),
    ...steps.flatMap((step, index) => stepParts(step, index, playedSteps[index]?.writes ?? [])),
    ...stored.slice(0, MOST_OBJECTS).flatMap(objectParts),
    `[Open in kube-whatif](<${link}>)\n`,
  ].join('\n\n')
}
