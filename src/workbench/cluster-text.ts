// The scenario's `cluster` text: what became of it, and its shorter form for a link.
import type { Engine } from '../engine/engine.ts'
import { LAST_APPLIED } from '../ownership/last-applied.ts'
import type { Scenario } from '../scenario/scenario.ts'
import { clone, isObject, type Json, type JsonObject } from '../values/json.ts'
import { valueAt } from '../values/path.ts'
import { readDocuments } from '../yaml/documents.ts'
import { replaceDocuments } from '../yaml/replace-documents.ts'
import { findingsOf } from './findings.ts'
import type { Finding } from './views.ts'

const MOST_FAULTY_OBJECTS = 50

export interface ClusterReport {
  held: number
  leftOut: number
  findings: Finding[]
}

export async function clusterReportOf(engine: Engine, scenario: Scenario): Promise<ClusterReport> {
  const writes = (await engine.start(scenario)).setting.clusterWrites
  const held = writes.filter(({ accepted }) => accepted).length
  const faulty = writes.filter(({ accepted, warnings }) => !accepted || warnings.length > 0)
  const findings = faulty.slice(0, MOST_FAULTY_OBJECTS).flatMap((write) => findingsOf(write, scenario.cluster ?? ''))
  return { held, leftOut: writes.length - held, findings }
}

/** It passes over `allOf` and its like, and the root's `metadata`: the server refuses a description there. */
function dropDescriptions(schema: Json | undefined, isRoot: boolean): void {
  if (!isObject(schema)) return
  if (typeof schema.description === 'string') delete schema.description
  for (const [name, property] of Object.entries(isObject(schema.properties) ? schema.properties : {}))
    if (!isRoot || name !== 'metadata') dropDescriptions(property, false)
  dropDescriptions(schema.items, false)
  dropDescriptions(schema.additionalProperties, false)
}

function shorten(definition: JsonObject): void {
  const versions = valueAt(definition, ['spec', 'versions'])
  for (const version of Array.isArray(versions) ? versions : [])
    dropDescriptions(valueAt(version, ['schema', 'openAPIV3Schema']), true)
  // The annotation holds the whole schema a second time.
  const annotations = valueAt(definition, ['metadata', 'annotations'])
  if (isObject(annotations)) delete annotations[LAST_APPLIED]
}

function definitionsIn(value: Json): JsonObject[] {
  if (!isObject(value)) return []
  if (Array.isArray(value.items)) return value.items.flatMap(definitionsIn)
  return value.kind === 'CustomResourceDefinition' ? [value] : []
}

const nameOf = (definition: JsonObject): string => {
  const name = valueAt(definition, ['metadata', 'name'])
  return typeof name === 'string' ? name : ''
}

/** The address asks again after each edit of a step. */
let latest: { cluster: string; names: string[]; kept?: string; shortened?: string } | undefined

/** The cluster's text without the descriptions of its CRDs. One that a step names keeps them: the step may compare them. */
export function clusterForLink({ cluster = '', steps }: Scenario): string {
  if (latest?.cluster !== cluster) {
    const values = readDocuments(cluster).flatMap((document) => ('value' in document ? [document.value] : []))
    latest = { cluster, names: values.flatMap(definitionsIn).map(nameOf) }
  }
  const isNamed = (name: string): boolean =>
    steps.some(({ submitted, target }) => submitted.includes(name) || target?.name === name)
  const kept = latest.names.filter(isNamed)
  if (latest.shortened !== undefined && latest.kept === kept.join()) return latest.shortened

  const shortened = replaceDocuments(cluster, readDocuments(cluster), (document) => {
    if ('problem' in document || !document.part.text.includes('description')) return undefined
    const value = clone(document.value)
    const definitions = definitionsIn(value).filter((definition) => !kept.includes(nameOf(definition)))
    definitions.forEach(shorten)
    return definitions.length > 0 ? value : undefined
  })
  latest = { ...latest, kept: kept.join(), shortened }
  return shortened
}
