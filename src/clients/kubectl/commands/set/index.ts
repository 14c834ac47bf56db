// `kubectl set`, with its smaller subcommands.
import type { Service } from '../../../../schema/generated/types/core-v1.ts'
import type { RoleBinding } from '../../../../schema/generated/types/rbac-v1.ts'
import { quote } from '../../../../values/go-text.ts'
import { equal } from '../../../../values/json.ts'
import { defineCommand, type Command } from '../command.ts'
import { SUBJECT_FLAGS, subjectsOf } from '../create/bindings.ts'
import { CommandError } from '../failure.ts'
import { findAll, findObjects, forEachObject } from '../find-objects.ts'
import { objectsAndChanges, readAmounts, readSelector, splitPair } from '../pairs.ts'
import { BOOLEAN, CHANGE_FLAGS, LOCAL, SELECTOR, STRING } from '../shared-flags.ts'
import { sendDifference, structOf, withPodSpec } from '../struct-patch.ts'
import { containersNamed } from './containers.ts'
import { env } from './env.ts'

const FLAGS = { ...CHANGE_FLAGS, ...LOCAL, all: BOOLEAN } as const
const COMMON = { takes: 'objects', fieldManager: 'kubectl-set' } as const

function checkSelection({ all, selector }: { all?: boolean; selector?: string }): void {
  if (all && selector) throw new CommandError('cannot set --all and --selector at the same time')
}

function imagesOf(words: string[]): Map<string, string> {
  const invalid = words.filter((word) => !splitPair(word))
  if (invalid.length > 0) throw new CommandError(`invalid image format: ${invalid.join(', ')}`)
  return new Map(words.flatMap((word) => splitPair(word) ?? []).map(({ key, value }) => [key, value]))
}

const image = defineCommand({
  ...COMMON,
  name: 'image',
  summary: "Change containers' images",
  flags: { ...FLAGS, ...SELECTOR },
  async run(session, flags, args) {
    session.printer.check()
    const { objects, changes } = objectsAndChanges(
      args,
      (word) => `all resources must be specified before image changes: ${word}`,
    )
    const images = imagesOf(changes)
    const results = await findAll(session, objects, flags)
    checkSelection(flags)
    if (images.size === 0) throw new CommandError('at least one image update is required')
    if (images.size > 1 && images.has('*'))
      throw new CommandError(
        'all containers are already specified by *, but saw more than one container_name=container_image pairs',
      )
    await forEachObject(session, results, async (found) => {
      const { copy, podSpec } = withPodSpec(found)
      const containers = [...(podSpec.initContainers ?? []), ...(podSpec.containers ?? [])]
      for (const [name, wanted] of images) {
        const named = containers.filter((container) => name === '*' || container.name === name)
        if (named.length === 0)
          session.transcript.fail(
            new CommandError(`unable to find container named ${quote(name)}`).at(session.offsetOf(`${name}=`)),
          )
        for (const container of named) container.image = wanted
      }
      await sendDifference(session, found, copy, {
        done: 'image updated',
        preamble: 'failed to patch image update to pod template: ',
      })
    })
  },
})

const resources = defineCommand({
  ...COMMON,
  name: 'resources',
  summary: "Set containers' requests and limits",
  flags: { ...FLAGS, ...SELECTOR, containers: { ...STRING, short: 'c' }, limits: STRING, requests: STRING },
  async run(session, flags, args) {
    session.printer.check()
    const results = await findAll(session, args, flags)
    checkSelection(flags)
    if (!flags.limits && !flags.requests)
      throw new CommandError('you must specify an update to requests or limits (in the form of --requests/--limits)')
    const limits = readAmounts(flags.limits)
    const requests = readAmounts(flags.requests)
    await forEachObject(session, results, async (found) => {
      const { copy, podSpec } = withPodSpec(found)
      const containers = containersNamed(
        [...(podSpec.containers ?? []), ...(podSpec.initContainers ?? [])],
        flags.containers,
      )
      if (containers.length === 0) throw new CommandError(`unable to find container named ${flags.containers}`)
      for (const { resources: amounts } of containers) {
        amounts.limits = { ...amounts.limits, ...limits }
        amounts.requests = { ...amounts.requests, ...requests }
      }
      await sendDifference(session, found, copy, {
        done: 'resource requirements updated',
        preamble: 'failed to patch resources update to pod template ',
      })
    })
  },
})

const serviceAccount = defineCommand({
  ...COMMON,
  name: 'serviceaccount',
  aliases: ['sa'],
  summary: 'Set the ServiceAccount that Pods run as',
  flags: FLAGS,
  async run(session, flags, args) {
    session.printer.check()
    if (args.length === 0) throw new CommandError('serviceaccount is required')
    await forEachObject(session, await findAll(session, args.slice(0, -1), flags), async (found) => {
      const { copy, podSpec } = withPodSpec(found)
      podSpec.serviceAccountName = args.at(-1)
      await sendDifference(session, found, copy, {
        done: 'serviceaccount updated',
        preamble: 'failed to patch ServiceAccountName ',
        evenIfUnchanged: true,
      })
    })
  },
})

const selector = defineCommand({
  ...COMMON,
  name: 'selector',
  summary: "Replace a Service's selector",
  flags: { ...FLAGS, 'resource-version': STRING },
  async run(session, flags, args) {
    session.printer.check()
    if (args.length === 0) throw new CommandError('one selector is required')
    const { matchLabels, matchExpressions } = readSelector(args.at(-1) ?? '')
    await forEachObject(session, await findObjects(session, args.slice(0, -1), flags), async (found) => {
      const service = structOf<Service>(found)
      if (found.address.resource.id !== 'Service')
        throw new CommandError('setting a selector is only supported for Services')
      const expressions = matchExpressions.map(
        ({ key, operator, values = [] }) => `{${key} ${operator} [${values.join(' ')}]}`,
      )
      if (expressions.length > 0)
        throw new CommandError(`match expression [${expressions.join(' ')}] not supported on this object`)
      service.spec.selector = matchLabels
      if (flags['resource-version']) service.metadata.resourceVersion = flags['resource-version']
      await sendDifference(session, found, service, { done: 'selector updated', evenIfUnchanged: true })
    })
  },
})

const subject = defineCommand({
  ...COMMON,
  name: 'subject',
  summary: 'Add users, groups or ServiceAccounts to a binding',
  flags: { ...FLAGS, ...SELECTOR, ...SUBJECT_FLAGS },
  async run(session, flags, args) {
    session.printer.check()
    const results = await findAll(session, args, flags)
    checkSelection(flags)
    const sorted = (names: string[] = []): string[] => [...new Set(names)].sort()
    const added = subjectsOf({
      user: sorted(flags.user),
      group: sorted(flags.group),
      serviceaccount: sorted(flags.serviceaccount),
    })
    if (added.length === 0)
      throw new CommandError('you must specify at least one value of user, group or serviceaccount')
    await forEachObject(session, results, async (found) => {
      const { resource, name } = found.address
      const binding = structOf<RoleBinding>(found)
      if (!resource.kind.endsWith('RoleBinding'))
        throw new CommandError(
          `${resource.plural}/${name} setting subjects is only supported for RoleBinding/ClusterRoleBinding`,
        )
      const { subjects = [] } = binding
      binding.subjects = [...subjects, ...added.filter((one) => !subjects.some((other) => equal(one, other)))]
      await sendDifference(session, found, binding, {
        done: 'subjects updated',
        preamble: 'failed to patch subjects to rolebinding: ',
      })
    })
  },
})

export const set: Command = {
  name: 'set',
  summary: 'Change one aspect of objects',
  flags: {},
  subcommands: [image, env, resources, serviceAccount, selector, subject],
}
