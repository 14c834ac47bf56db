// A CRD has two layouts. v1 says everything once a version; v1beta1 says once what all versions share.
// The server validates the second whichever was sent, which is why its errors speak of `spec.validation`.
import { sameMeaning } from '../../checks/common.ts'
import { clone, type JsonObject } from '../../values/json.ts'
import type * as v1 from '../../schema/generated/types/apiextensions-v1.ts'
import type * as v1beta1 from '../../schema/generated/types/apiextensions-v1beta1.ts'

export const V1 = 'apiextensions.k8s.io/v1'

export type Definition = v1.CustomResourceDefinition
export type Spec = v1.CustomResourceDefinitionSpec
export type DeclaredVersion = v1.CustomResourceDefinitionVersion

/** What may stand in each version, or once for all. */
export type Shareable = Pick<
  DeclaredVersion,
  'schema' | 'subresources' | 'additionalPrinterColumns' | 'selectableFields'
>
const SHAREABLE = ['schema', 'subresources', 'additionalPrinterColumns', 'selectableFields'] as const

/** A spec in v1's terms, with the shared parts apart. */
export type SharingSpec = Spec & { version?: string; shared: Shareable; versions: DeclaredVersion[] }

/** What a v1 spec was made from. v1 can't express some mistakes of v1beta1, and they must still be found. */
const origins = new WeakMap<Spec, SharingSpec>()

const defined = <T extends object>(object: T): T =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T

export function sharing(spec: Spec): SharingSpec {
  const origin = origins.get(spec)
  if (origin) return origin
  const versions = (spec.versions ?? []).map((version) => ({ ...version }))
  const [first] = versions
  const shared: JsonObject = {}
  for (const part of SHAREABLE) {
    if (!first || !versions.every((version) => sameMeaning(version[part], first[part]))) continue
    shared[part] = first[part]
    for (const version of versions) delete version[part]
  }
  return { ...spec, version: first?.name, shared, versions }
}

function renameColumnPaths<T>(columns: object[] | undefined, from: string, to: string): T[] | undefined {
  return (columns as JsonObject[] | undefined)?.map(({ [from]: path, ...column }) => ({ ...column, [to]: path }) as T)
}

const v1Columns = (
  columns?: v1beta1.CustomResourceColumnDefinition[],
): v1.CustomResourceColumnDefinition[] | undefined =>
  renameColumnPaths(columns?.length ? columns : undefined, 'JSONPath', 'jsonPath')

const betaColumns = (
  columns?: v1.CustomResourceColumnDefinition[],
): v1beta1.CustomResourceColumnDefinition[] | undefined => renameColumnPaths(columns, 'jsonPath', 'JSONPath')

export function toV1(beta: v1beta1.CustomResourceDefinition): Definition {
  const { spec: from, ...rest } = clone(beta)
  const { strategy = '', webhookClientConfig: clientConfig, conversionReviewVersions } = from.conversion ?? {}
  const webhook = clientConfig || conversionReviewVersions ? { clientConfig, conversionReviewVersions } : undefined
  const common = defined({
    group: from.group,
    names: from.names,
    scope: from.scope,
    conversion: from.conversion && defined({ strategy, webhook }),
    preserveUnknownFields: from.preserveUnknownFields || undefined,
  })
  const shared = defined({
    schema: from.validation,
    subresources: from.subresources,
    additionalPrinterColumns: v1Columns(from.additionalPrinterColumns),
  })
  const versions = (from.versions ?? []).map((version) =>
    defined({ ...version, additionalPrinterColumns: v1Columns(version.additionalPrinterColumns) }),
  )
  const spec = { ...common, versions: from.versions && versions.map((version) => ({ ...version, ...shared })) }
  origins.set(spec, {
    ...common,
    preserveUnknownFields: from.preserveUnknownFields,
    version: from.version,
    shared,
    versions,
  })
  return { ...rest, spec }
}

export function toV1beta1(definition: Definition): v1beta1.CustomResourceDefinition {
  const { spec, ...rest } = clone(definition)
  const { shared, versions, conversion, ...common } = sharing(spec)
  // v1 can't tell false from absent.
  const { preserveUnknownFields } = origins.get(definition.spec) ?? { preserveUnknownFields: false, ...spec }
  return {
    ...rest,
    spec: defined({
      ...common,
      preserveUnknownFields,
      validation: shared.schema,
      subresources: shared.subresources,
      additionalPrinterColumns: betaColumns(shared.additionalPrinterColumns),
      versions: versions.map((version) =>
        defined({ ...version, additionalPrinterColumns: betaColumns(version.additionalPrinterColumns) }),
      ),
      conversion:
        conversion &&
        defined({
          strategy: conversion.strategy,
          webhookClientConfig: conversion.webhook?.clientConfig,
          conversionReviewVersions: conversion.webhook?.conversionReviewVersions,
        }),
    }),
  }
}
