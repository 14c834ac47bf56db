// The part of an outcome that is compared. Values that a server picks by chance become symbols, numbered in order of
// appearance, so that "kept the old port" and "got a new port" still differ.
import { compareText, isObject, type Json, type JsonObject } from '../../../src/values/json.ts'
import { valueAt } from '../../../src/values/path.ts'
import type { Outcome, Scenario } from '../../../src/index.ts'

/** An outcome of the engine or of the real server. */
export type Answered = Pick<Outcome, 'code' | 'object' | 'status' | 'warnings' | 'patch'>

/** In a recording, stands for any text. */
export const ANY = '«…»'

const TIME = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z/g
const NODE_PORT = /\b3[0-2]\d{3}\b/g
export const UID = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g

export const escapeRegExp = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')

const asWord = (value: string | number, flags?: string): RegExp =>
  new RegExp(`(?<![\\w.])${escapeRegExp(`${value}`)}(?![\\w]|\\.\\d)`, flags)

function listAt(root: Json | undefined, ...path: string[]): JsonObject[] {
  const value = valueAt(root, path)
  return Array.isArray(value) ? (value as JsonObject[]) : []
}

const byKeys =
  <T>(...keys: (keyof T)[]) =>
  (one: T, other: T): number =>
    compareText(keys.map((key) => one[key]).join(), keys.map((key) => other[key]).join())

/** Keys are changed too, and put in order. */
export function mapLeaves(value: Json, change: (leaf: Json, key?: string) => Json, key?: string): Json {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, change, key))
  if (!isObject(value)) return change(value, key)
  const entries = Object.keys(value)
    .map((name) => ({ name, shown: change(name) as string }))
    .sort(byKeys('shown'))
  return Object.fromEntries(entries.map(({ name, shown }) => [shown, mapLeaves(value[name]!, change, name)]))
}

type Chosen = [sort: string, value: string | number]

function chosenValues(object: JsonObject): Chosen[] {
  const chosen: Chosen[] = valueAt(object, ['metadata', 'generateName'])
    ? [['name', valueAt(object, ['metadata', 'name']) as string]]
    : []
  const volumes = object.kind === 'Pod' ? listAt(object, 'spec', 'volumes').map(({ name }) => name as string) : []
  for (const name of volumes) if (name.startsWith('kube-api-access-')) chosen.push(['volume', name])
  if (object.kind !== 'Service' || !isObject(object.spec)) return chosen
  const { clusterIP, clusterIPs = [], healthCheckNodePort } = object.spec
  for (const address of [clusterIP, ...(clusterIPs as Json[])])
    if (typeof address === 'string' && address !== 'None')
      chosen.push([address.includes(':') ? 'ipv6' : 'ipv4', address])
  for (const port of [...listAt(object, 'spec', 'ports').map(({ nodePort }) => nodePort), healthCheckNodePort])
    if (typeof port === 'number') chosen.push(['port', port])
  return chosen
}

function comparablePart({ code, object, status, warnings, patch }: Answered): JsonObject {
  // The server lists causes in map order in places, so they are compared as a set.
  const causes = (status?.details?.causes ?? []).toSorted(byKeys('field', 'reason', 'message'))
  const refusal = status && { reason: status.reason, causes, ...(causes.length < 2 && { message: status.message }) }
  const rounded = (_: string, value: unknown): unknown => (typeof value === 'bigint' ? Number(value) : value)
  const part = JSON.parse(
    JSON.stringify({ code, object, warnings: warnings.toSorted(), patch, status: refusal }, rounded),
  ) as JsonObject
  listAt(part.object, 'metadata', 'managedFields').sort(byKeys('manager', 'operation', 'subresource', 'apiVersion'))
  if (object?.kind === 'CustomResourceDefinition') listAt(part.object, 'status', 'conditions').sort(byKeys('type'))
  return part
}

/** What `comparablePart` leaves out of a refusal: whom it is about, and its message around the causes. */
function refusalFrame({ status }: Answered): JsonObject | null {
  if (!status) return null
  const { causes = [], name, group, kind } = status.details ?? {}
  // Each cause gives way to the same word, so their order doesn't count.
  const message = causes
    .map((cause) => `${cause.field}: ${cause.message}`)
    .sort((one, other) => other.length - one.length)
    .reduce((text, cause) => text.replaceAll(cause, '<cause>'), status.message)
  return {
    ...(name && { name }),
    ...(group && { group }),
    ...(kind && { kind }),
    ...(causes.length > 1 && { message }),
  }
}

/** With symbols for whatever the scenario did not spell out. */
export function normalize(scenario: Scenario, outcomes: Answered[]): JsonObject[] {
  const hide = chanceHider(scenario, outcomes)
  return outcomes.map((outcome) => mapLeaves(comparablePart(outcome), hide) as JsonObject)
}

/** For each outcome, the frame of its refusal, or null. */
export function refusalFrames(scenario: Scenario, outcomes: Answered[]): Json[] {
  const hide = chanceHider(scenario, outcomes)
  const isNameGenerated = scenario.steps.some(({ submitted }) => submitted.includes('generateName'))
  return outcomes.map((outcome) => {
    const name = outcome.status?.details?.name
    const withoutName = (leaf: Json): Json =>
      isNameGenerated && name && typeof leaf === 'string' ? leaf.replaceAll(name, '<name>') : leaf
    return mapLeaves(refusalFrame(outcome), (leaf, key) => (key ? hide(withoutName(leaf), key) : leaf))
  })
}

function chanceHider(scenario: Scenario, outcomes: Answered[]): (value: Json, key?: string) => Json {
  const written = scenario.steps.map(({ submitted }) => submitted).join('\n')
  const symbols = new Map<string | number, string>()
  const counts: Record<string, number> = {}
  const symbol = (sort: string, value: string | number): string => {
    if (!symbols.has(value)) symbols.set(value, `<${sort}-${(counts[sort] = (counts[sort] ?? 0) + 1)}>`)
    return symbols.get(value)!
  }
  const chosen = outcomes
    .flatMap(({ object }) => chosenValues(object ?? {}))
    .filter(([, value]) => !asWord(value).test(written))
  const replacements = chosen.map(([sort, value]) => [asWord(value, 'g'), symbol(sort, value)] as const)
  return (value, key = '') => {
    if (key === 'resourceVersion' && value) return symbol('version', `version ${value as string}`)
    if (typeof value === 'number') return /[nN]odePort$/.test(key) ? (symbols.get(value) ?? value) : value
    if (typeof value !== 'string') return value
    return replacements
      .reduce((text, [pattern, shown]) => text.replace(pattern, shown), value)
      .replace(/Duplicate value: .*/g, (text) =>
        text.replace(NODE_PORT, (port) => (written.includes(port) ? port : '<port>')),
      )
      .replace(UID, (uid) => (written.includes(uid) ? uid : symbol('uid', uid)))
      .replace(TIME, (time) => (key !== 'time' && written.includes(time) ? time : '<time>'))
  }
}
