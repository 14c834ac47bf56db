// `kubectl set env`
import { strictEnvName } from '../../../../checks/env-names.ts'
import type { Container, EnvVar } from '../../../../schema/generated/types/core-v1.ts'
import { quote } from '../../../../values/go-text.ts'
import { sortedKeys } from '../../../../values/json.ts'
import { firstByName } from '../../../../values/lists.ts'
import { defineCommand } from '../command.ts'
import { CommandError } from '../failure.ts'
import { findAll, findObjects, forEachObject } from '../find-objects.ts'
import type { FlagValues } from '../line/flags.ts'
import { textsAt } from '../objects.ts'
import { objectsAndChanges, splitPair } from '../pairs.ts'
import type { Session } from '../session.ts'
import {
  BOOLEAN,
  COMMA_LIST,
  DRY_RUN,
  FIELD_MANAGER,
  FILE_FLAGS,
  LIST,
  LOCAL,
  OUTPUT_FLAGS,
  SELECTOR,
  STRING,
} from '../shared-flags.ts'
import { sendDifference, withPodSpec } from '../struct-patch.ts'
import { containersNamed } from './containers.ts'
import { variableLine } from './env-listing.ts'

const FLAGS = {
  ...FILE_FLAGS,
  ...OUTPUT_FLAGS,
  ...DRY_RUN,
  ...FIELD_MANAGER,
  ...SELECTOR,
  ...LOCAL,
  all: BOOLEAN,
  containers: { ...STRING, short: 'c' },
  env: { ...LIST, short: 'e' },
  from: STRING,
  keys: COMMA_LIST,
  list: BOOLEAN,
  overwrite: BOOLEAN,
  prefix: STRING,
  resolve: BOOLEAN,
} as const
type Flags = FlagValues<typeof FLAGS>

interface Changes {
  variables: EnvVar[]
  removed: Set<string>
}

function typedChanges(words: string[]): Changes {
  const changes: Changes = { variables: [], removed: new Set() }
  for (const word of words) {
    const pair = splitPair(word)
    if (word === '-') throw new CommandError('when reading environment variables from stdin, none was given')
    if (pair) {
      const problems = strictEnvName(pair.key)
      if (problems.length > 0)
        throw new CommandError(`${quote(pair.key)} is not a valid key name: ${problems.join(';')}`)
      changes.variables.push({ name: pair.key, value: pair.value })
    } else if (word.endsWith('-')) changes.removed.add(word.slice(0, -1))
    else throw new CommandError(`unknown environment variable: ${word}`)
  }
  if (changes.variables.some(({ name }) => changes.removed.has(name)))
    throw new CommandError('can not both modify and remove the same environment variable in the same command')
  return changes
}

/** A reference to each key of a ConfigMap or a Secret. */
async function importedVariables(session: Session, from: string, keys: string[] = []): Promise<EnvVar[]> {
  return (await findAll(session, [from])).flatMap(({ address: { resource, name: source }, object }) => {
    if (resource.id !== 'Secret' && resource.id !== 'ConfigMap')
      throw new CommandError('unsupported resource specified in --from')
    const wanted = sortedKeys(textsAt(object, 'data')).filter((key) => keys.length === 0 || keys.includes(key))
    return wanted.map((key) => {
      const name = key.replace(/[^a-zA-Z0-9_]/g, '_').toUpperCase()
      if (name !== key) session.warn(`key ${key} transferred to ${name}`)
      return {
        name,
        valueFrom: { [resource.id === 'Secret' ? 'secretKeyRef' : 'configMapKeyRef']: { name: source, key } },
      }
    })
  })
}

/** A variable that is there keeps its place. */
function updated(existing: EnvVar[], { variables, removed }: Changes): EnvVar[] {
  const fresh = firstByName(variables)
  const names = new Set(existing.map(({ name }) => name))
  return [
    ...existing.map((variable) => fresh.get(variable.name) ?? variable),
    ...variables.filter((variable) => !names.has(variable.name) && fresh.get(variable.name) === variable),
  ].filter(({ name }) => !removed.has(name))
}

function clashIn({ env = [] }: Container, { variables }: Changes): string | undefined {
  const current = firstByName(env)
  const clash = variables.find(
    ({ name, value = '' }) => current.has(name) && (current.get(name)?.value ?? '') !== value,
  )
  return (
    clash && `'${clash.name}' already has a value (${current.get(clash.name)?.value ?? ''}), and --overwrite is false`
  )
}

function checkFlags(flags: Flags, objects: string[]): void {
  if (flags.all && flags.selector) throw new CommandError('cannot set --all and --selector at the same time')
  if (objects.length === 0)
    throw new CommandError('one or more resources must be specified as <resource> <name> or <resource>/<name>')
  if (flags.list && flags.output) throw new CommandError('--list and --output may not be specified together')
  if (flags.keys && !flags.from)
    throw new CommandError('when specifying --keys, a configmap or secret must be provided with --from')
}

export const env = defineCommand({
  name: 'env',
  summary: 'Set or remove environment variables',
  flags: FLAGS,
  takes: 'objects',
  fieldManager: 'kubectl-set',
  async run(session, flags, args) {
    session.printer.check()
    const { objects, changes: words } = objectsAndChanges(
      args,
      () => `all resources must be specified before environment changes: ${args.join(' ')}`,
    )
    checkFlags(flags, objects)
    const { variables, removed } = typedChanges([...(flags.env ?? []), ...words])
    const imported = flags.from ? await importedVariables(session, flags.from, flags.keys) : []
    const prefixed = [...variables, ...imported].map((variable) => ({
      ...variable,
      name: `${flags.prefix ?? ''}${variable.name}`,
    }))
    const changes = { variables: prefixed, removed }

    await forEachObject(session, await findObjects(session, objects, flags), async (found) => {
      const { resource, name } = found.address
      const { copy, podSpec } = withPodSpec(found)
      const containers = containersNamed(
        [...(podSpec.containers ?? []), ...(podSpec.initContainers ?? [])],
        flags.containers,
      )
      if (containers.length === 0)
        session.warn(`${resource.kind}/${name} does not have any containers matching ${quote(flags.containers ?? '*')}`)
      for (const container of containers) {
        const clash = flags.overwrite === false && clashIn(container, changes)
        if (clash) throw new CommandError(`${resource.plural}/${name} ${clash}`)
        container.env = updated(container.env ?? [], changes)
        if (!flags.list) continue
        session.printLine(`# ${resource.kind} ${name}, container ${container.name}`)
        for (const variable of container.env)
          session.printLine(await variableLine(session, found, container, variable, flags.resolve))
      }
      if (!flags.list)
        await sendDifference(session, found, copy, {
          done: 'env updated',
          preamble: 'failed to patch env update to pod template: ',
        })
    })
  },
})
