// What the commands share that make an object from flags.
import type { Resource } from '../../../../kinds/kind.ts'
import { LAST_APPLIED } from '../../../../ownership/last-applied.ts'
import { isObject, type Json, type JsonObject } from '../../../../values/json.ts'
import { withMetadata } from '../../simple-verbs.ts'
import { defineCommand, type Command, type FlagTable } from '../command.ts'
import { CommandError } from '../failure.ts'
import { checkAddress } from '../find-objects.ts'
import { servedResource } from '../find-type.ts'
import type { FlagValues } from '../line/flags.ts'
import { textAt, withAnnotation, withChangeCause } from '../objects.ts'
import { structJson } from '../output/json.ts'
import { KUBECTL_RELEASE } from '../pairs.ts'
import type { Session } from '../session.ts'
import { BOOLEAN, DRY_RUN, FIELD_MANAGER, OUTPUT_FLAGS, VALIDATE } from '../shared-flags.ts'

export type Generated = JsonObject & { apiVersion: string; kind: string }

export const SAVE_CONFIG = { 'save-config': BOOLEAN } as const

/** Leaves out undefined keys, and `creationTimestamp: null`, which servers before 1.34 write and kubectl doesn't. */
function withoutBlanks(object: JsonObject): JsonObject {
  const cleaned = (value: Json): Json =>
    Array.isArray(value) ? value.map(cleaned) : isObject(value) ? withoutBlanks(value) : value
  return Object.fromEntries(
    Object.entries(object).flatMap(([key, value]) =>
      value === undefined || (key === 'creationTimestamp' && value === null) ? [] : [[key, cleaned(value)]],
    ),
  )
}

/** As it comes out of kubectl's Go struct: with `status: {}` and its like, and without what is empty or unknown. */
export function throughStruct({ codec }: Resource, manifest: JsonObject): JsonObject {
  const { object, problem } = codec.decode(withoutBlanks(manifest), 'json', KUBECTL_RELEASE)
  if (problem) throw new CommandError(problem.message)
  return withoutBlanks(codec.encode(object))
}

export interface Creation {
  /** What goes before the server's refusal, where kubectl puts words of its own there. */
  preamble?: string
  savesConfig?: boolean
  /** The saved configuration then lacks the namespace. */
  namesNamespaceLast?: true
  /** Changes the object just before it is sent. */
  override?(manifest: JsonObject, resource: Resource): JsonObject
}

/** Creates the object, unless this is a dry run in the client. Returns it as kubectl then holds it. */
export async function createObject(
  session: Session,
  generated: Generated,
  { preamble, savesConfig, ...creation }: Creation = {},
): Promise<{ object: JsonObject | null; resource: Resource }> {
  const resource = await servedResource(session, generated)
  const stated = { namespace: resource.namespaced ? session.statedNamespace : undefined }
  let body = throughStruct(resource, creation.namesNamespaceLast ? generated : withMetadata(generated, stated))
  if (creation.override) body = throughStruct(resource, creation.override(body, resource))
  body = withChangeCause(body, session.changeCause)
  if (savesConfig) body = withAnnotation(body, LAST_APPLIED, `${structJson(body, resource.shape)}\n`)
  if (creation.namesNamespaceLast && stated.namespace) body = withMetadata(body, stated)
  const namespace = resource.namespaced ? session.namespace : undefined
  const address = { resource, namespace, name: textAt(body, 'metadata', 'name') }
  if (session.dryRun === 'client') {
    session.transcript.turnTo(address, null)
    return { object: body, resource }
  }
  checkAddress({ resource, namespace })
  const { object: existing = null } = await session.server.handle({ method: 'GET', ...address })
  session.transcript.turnTo(address, existing)
  return { object: await session.write(address, { method: 'POST', format: 'object', body }, preamble), resource }
}

const GENERATOR_FLAGS = { ...OUTPUT_FLAGS, ...DRY_RUN, ...FIELD_MANAGER, ...VALIDATE, ...SAVE_CONFIG } as const

export interface Generator<Table extends FlagTable> extends Pick<Command, 'name' | 'aliases' | 'summary'> {
  flags: Table
  preamble?: string
  /** `command` is what follows `--`. */
  generate(
    name: string,
    flags: FlagValues<Table>,
    context: { session: Session; command: string[] },
  ): Generated | Promise<Generated>
}

/** A subcommand of `create`, which takes one name. */
export function generator<Table extends FlagTable>({ preamble, ...described }: Generator<Table>): Command {
  return defineCommand({
    name: described.name,
    aliases: described.aliases,
    summary: described.summary,
    flags: { ...GENERATOR_FLAGS, ...described.flags },
    fieldManager: 'kubectl-create',
    async run(session, flags, args) {
      const count = session.line.argsBeforeDash ?? args.length
      const [name = '', ...command] = args
      if (count !== 1) throw session.usageError(`exactly one NAME is required, got ${count}`)
      session.printer.check()
      const generated = await described.generate(name, flags as FlagValues<Table>, { session, command })
      const { object, resource } = await createObject(session, generated, {
        preamble,
        savesConfig: Boolean(flags['save-config']),
      })
      session.report(object, 'created', resource.shape)
    },
  })
}
