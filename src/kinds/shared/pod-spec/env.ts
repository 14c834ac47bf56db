import { checkName, checkRequiredName } from '../../../checks/common.ts'
import { strictEnvName } from '../../../checks/env-names.ts'
import type { Field } from '../../../errors/field.ts'
import { lastByName } from '../../../values/lists.ts'
import { asPrefix, configKey, dnsLabel, dnsSubdomain, type NameRule } from '../../../checks/names.ts'
import type { Container, EnvVar, FileKeySelector, PodSpec } from '../../../schema/generated/types/core-v1.ts'
import { checkFieldRef, checkResourceRef } from './downward-api.ts'
import { checkNoBacksteps } from './file-paths.ts'
import { allContainers, eachContainer } from './parts.ts'
import { inStoredSpec, perSpec, type Scope } from './scope.ts'

const relaxedName = (name: string): string[] =>
  /^[ -<>-~]*$/.test(name)
    ? []
    : [`a valid environment variable name must consist only of printable ASCII characters other than '='`]

const namesIn = (spec: PodSpec): string[] =>
  allContainers(spec).flatMap(({ env = [], envFrom = [] }) => [
    ...env.map(({ name }) => name),
    ...envFrom.flatMap(({ prefix }) => prefix ?? []),
  ])

/** With the gate off the relaxed rule still holds while a stored name that needs it is kept. */
const nameRule = perSpec(({ spec, old }, field): NameRule => {
  if (field.release.enabled('RelaxedEnvironmentVariableValidation')) return relaxedName
  const relaxed =
    old && field.release.since(30)
      ? namesIn(old).filter((name) => strictEnvName(name).length > 0 && relaxedName(name).length === 0)
      : []
  const names = new Set(namesIn(spec))
  return relaxed.some((name) => names.has(name)) ? relaxedName : strictEnvName
})

function checkFileKeyRef({ key, volumeName, path }: FileKeySelector, field: Field): void {
  checkRequiredName(key, field.at('key'), relaxedName)
  checkRequiredName(volumeName, field.at('volumeName'), dnsLabel)
  if (path) checkNoBacksteps(path, field.at('path'))
  else field.at('path').required()
}

const usedFiles = inStoredSpec((old) =>
  allContainers(old).some(({ env }) => env?.some(({ valueFrom }) => valueFrom?.fileKeyRef)),
)

function checkValueFrom({ value, valueFrom }: EnvVar, field: Field, scope: Scope): void {
  if (!valueFrom) return
  const { fieldRef, resourceFieldRef, fileKeyRef } = valueFrom
  if (fieldRef) checkFieldRef(fieldRef, field.at('fieldRef'), 'variable')
  if (resourceFieldRef) checkResourceRef(resourceFieldRef, field.at('resourceFieldRef'), 'variable', scope)
  for (const sort of ['configMapKeyRef', 'secretKeyRef'] as const) {
    if (!valueFrom[sort]) continue
    const { name = '', key } = valueFrom[sort]
    field.at(sort, 'name').invalid(name, dnsSubdomain(name, field.release))
    checkRequiredName(key, field.at(sort, 'key'), configKey)
  }
  if (fileKeyRef) checkFileKeyRef(fileKeyRef, field.at('fileKeyRef'))
  const allowsFiles = field.release.enabled('EnvFiles') || usedFiles(scope, field)
  const count = Object.values(valueFrom).filter(Boolean).length
  const last = allowsFiles ? ', `secretKeyRef` or `fileKeyRef`' : ' or `secretKeyRef`'
  if (count === 0)
    field.invalid('', `must specify one of: \`fieldRef\`, \`resourceFieldRef\`, \`configMapKeyRef\`${last}`)
  else if (value) field.invalid('', 'may not be specified when `value` is not empty')
  else if (count > 1) field.invalid('', 'may not have more than one field specified at a time')
}

/** The server checks these names as it would a generateName, so they may end in a dash. */
const sourceName = asPrefix(dnsSubdomain)

export function checkEnvironment({ env, envFrom }: Container, field: Field, scope: Scope): void {
  if (!env && !envFrom) return
  const rule = nameRule(scope, field)
  env?.forEach((variable, index) => {
    checkRequiredName(variable.name, field.at('env', index, 'name'), rule)
    checkValueFrom(variable, field.at('env', index, 'valueFrom'), scope)
  })
  envFrom?.forEach((source, index) => {
    const at = field.at('envFrom', index)
    checkName(source.prefix, at.at('prefix'), rule)
    const sorts = (['configMapRef', 'secretRef'] as const).filter((sort) => source[sort])
    for (const sort of sorts) checkRequiredName(source[sort]?.name, at.at(sort, 'name'), sourceName)
    if (sorts.length === 0) field.at('envFrom').invalid('', 'must specify one of: `configMapRef` or `secretRef`')
    if (sorts.length > 1) field.at('envFrom').invalid('', 'may not have more than one field specified at a time')
  })
}

export function checkEnvFileVolumes(spec: PodSpec, field: Field): void {
  const volumes = lastByName(spec.volumes)
  eachContainer(spec, field, ({ env }, at) =>
    env?.forEach(({ valueFrom }, index) => {
      if (!valueFrom?.fileKeyRef) return
      const { volumeName } = valueFrom.fileKeyRef
      const place = at.at('env', index, 'valueFrom', 'fileKeyRef', 'volumeName')
      const volume = volumes.get(volumeName)
      if (!volume) place.notFound(volumeName)
      else if (!volume.emptyDir) place.invalid(volumeName, 'referenced volume must be of type emptyDir')
    }),
  )
}
