// Which built-in kinds each release serves.
import { minorOf } from '../releases/versions.ts'
import type { ResourceDefinition } from './definition.ts'
import RESOURCES from './generated/resources.json'

/** Those of every release, newest first. */
export const ALL_RESOURCES = RESOURCES as unknown as readonly ResourceDefinition[]

export const servedIn = (minor: number): ResourceDefinition[] =>
  ALL_RESOURCES.filter(({ releases: [oldest, newest] }) => minorOf(oldest) <= minor && minor <= minorOf(newest))

/** Empty for the core group. */
export const groupOf = (apiVersion: string): string => (apiVersion.includes('/') ? apiVersion.split('/')[0]! : '')

export const versionOf = (apiVersion: string): string => apiVersion.split('/').at(-1)!

/** `apps/v1, Kind=Deployment` or `/v1, Kind=Service`, as messages name a type. */
export const typeName = ({ apiVersion, kind }: { apiVersion: string; kind: string }): string =>
  `${groupOf(apiVersion)}/${versionOf(apiVersion)}, Kind=${kind}`
