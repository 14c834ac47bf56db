// Which built-in kinds each release serves.
import type { Release } from '../releases/release.ts'
import { apiSetting, KIND_GATES } from '../releases/api-settings.ts'
import { minorOf } from '../releases/versions.ts'
import { own } from '../values/json.ts'
import type { ResourceDefinition, StoredResource } from './definition.ts'
import RESOURCES from './generated/resources.json'
import { expandedResource } from './stored.ts'

/** The resources of every release, newest first, including those that are off by default. */
export const KNOWN_RESOURCES: readonly ResourceDefinition[] = (RESOURCES as StoredResource[]).map(expandedResource)

/** The resources that some release serves by default, newest first. */
export const ALL_RESOURCES: readonly ResourceDefinition[] = KNOWN_RESOURCES.filter(({ offByDefault }) => !offByDefault)

/** What a release can serve, given the flags. */
export const servableIn = (minor: number): ResourceDefinition[] =>
  KNOWN_RESOURCES.filter(({ releases: [oldest, newest] }) => minorOf(oldest) <= minor && minor <= minorOf(newest))

/** What a release serves without flags. */
export const servedIn = (minor: number): ResourceDefinition[] =>
  servableIn(minor).filter(({ offByDefault }) => !offByDefault)

/** Whether the release's flags leave one of its resources on. */
export function isServed(resource: ResourceDefinition, release: Release): boolean {
  const gate = own(KIND_GATES, resource.kind)
  const isSwitchedOn = apiSetting(release.runtimeConfig, resource) ?? !resource.offByDefault
  return isSwitchedOn && (gate === undefined || release.enabled(gate))
}

/** What a release serves with its flags. */
export const servedBy = (release: Release): ResourceDefinition[] =>
  servableIn(release.minor).filter((resource) => isServed(resource, release))

export interface OptionalApi {
  /** Its key in `runtimeConfig`. */
  groupVersion: string
  kinds: string[]
  /** Gates that some of its kinds need as well. */
  gates: string[]
}

/** The API versions that `runtimeConfig` can add, in the order of their names. */
export function apisOffByDefault(minor: number): OptionalApi[] {
  const resources = servableIn(minor).filter(({ offByDefault }) => offByDefault)
  return [...new Set(resources.map(({ apiVersion }) => apiVersion))].sort().map((groupVersion) => {
    const kinds = resources.filter(({ apiVersion }) => apiVersion === groupVersion).map(({ kind }) => kind)
    return { groupVersion, kinds, gates: [...new Set(kinds.flatMap((kind) => own(KIND_GATES, kind) ?? []))] }
  })
}

/** Empty for the core group. */
export const groupOf = (apiVersion: string): string => apiVersion.slice(0, Math.max(0, apiVersion.indexOf('/')))

export const versionOf = (apiVersion: string): string => apiVersion.slice(apiVersion.lastIndexOf('/') + 1)

/** `apps/v1, Kind=Deployment` or `/v1, Kind=Service`, as messages name a type. */
export const typeName = ({ apiVersion, kind }: { apiVersion: string; kind: string }): string =>
  `${groupOf(apiVersion)}/${versionOf(apiVersion)}, Kind=${kind}`
