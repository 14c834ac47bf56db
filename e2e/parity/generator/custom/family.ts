// Establishing a CRD takes a real server a second, so many cases share one and are recorded in one play.
import type { Step, Verb } from '../../../../src/index.ts'
import type { Json, JsonObject } from '../../../../src/values/json.ts'
import type { Random } from '../random.ts'

/** Steps on objects of its own, which no other story of the family touches. */
export interface Story {
  about: string
  steps: Step[]
}

/** Each story is one case: the shared steps, and then its own. */
export interface Family {
  shared: Step[]
  stories: Story[]
}

export type FamilyMaker = (random: Random, minor: number) => Family

export const RULES = 'x-kubernetes-validations'
const GROUP = 'example.com'

export const step = (verb: Verb, body: Json, options?: Partial<Step>): Step => ({
  verb,
  ...options,
  submitted: JSON.stringify(body),
})

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index))

export const objectSchema = (properties: JsonObject, keywords: JsonObject = {}): JsonObject => ({
  type: 'object',
  properties,
  ...keywords,
})

export function definitionOf(properties: JsonObject, version: JsonObject = {}): JsonObject {
  const schema = { openAPIV3Schema: objectSchema(properties) }
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `widgets.${GROUP}` },
    spec: {
      group: GROUP,
      scope: 'Namespaced',
      names: { kind: 'Widget', plural: 'widgets' },
      versions: [{ name: 'v1', served: true, storage: true, schema, ...version }],
    },
  }
}

export const WIDGET = { apiVersion: `${GROUP}/v1`, kind: 'Widget' }

export const widget = (name: string, fields: JsonObject): JsonObject => ({ ...WIDGET, metadata: { name }, ...fields })
