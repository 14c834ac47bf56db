// `kubectl delete` by name or by selector, and the flags that `delete -f` shares with it.
import type { Address, WriteRequest } from '../../../server/request.ts'
import { quote } from '../../../values/go-text.ts'
import { typeLabel } from '../terminal.ts'
import { defineCommand } from './command.ts'
import { CommandError } from './failure.ts'
import { ask, checkAddress, foundIn, queriesOf } from './find-objects.ts'
import { readBoolean, type FlagValues } from './line/flags.ts'
import { DRY_RUN_NOTES, type DryRun, type Session } from './session.ts'
import {
  BOOLEAN,
  DRY_RUN,
  DURATION,
  FILE_FLAGS,
  INTEGER,
  oneOf,
  RAW,
  SELECTOR,
  STRING,
  unmodelled,
} from './shared-flags.ts'

export const DELETION_FLAGS = {
  cascade: { ...oneOf('background', 'foreground', 'orphan'), bare: 'background' },
  force: BOOLEAN,
  'grace-period': INTEGER,
  'ignore-not-found': BOOLEAN,
  now: BOOLEAN,
  timeout: DURATION,
  wait: BOOLEAN,
} as const
export type DeletionFlags = FlagValues<typeof DELETION_FLAGS>

const FLAGS = {
  ...FILE_FLAGS,
  ...DRY_RUN,
  ...SELECTOR,
  ...RAW,
  ...DELETION_FLAGS,
  all: BOOLEAN,
  'all-namespaces': { ...BOOLEAN, short: 'A' },
  'field-selector': STRING,
  interactive: unmodelled({ ...BOOLEAN, short: 'i' }, 'Nobody is there to answer its question.'),
  output: { ...oneOf('name'), short: 'o' },
} as const
type Flags = FlagValues<typeof FLAGS>

const POLICIES = { background: 'Background', foreground: 'Foreground', orphan: 'Orphan' } as const

function policyOf(cascade: string, remarks: string[]): WriteRequest['propagationPolicy'] {
  if (cascade === 'background' || cascade === 'foreground' || cascade === 'orphan') return POLICIES[cascade]
  const isOn = readBoolean(cascade)
  if (isOn === undefined)
    throw new CommandError(`invalid cascade value (${cascade}). Must be "background", "foreground", or "orphan"`)
  const meant = isOn ? 'background' : 'orphan'
  remarks.push(
    `warning: --cascade=${cascade} is deprecated (boolean value) and can be replaced with --cascade=${meant}.`,
  )
  return POLICIES[meant]
}

/** Only `--force` gives a grace period of 0: without it, kubectl sends 1. */
function graceOf({ now, force, 'grace-period': given = -1 }: DeletionFlags): number | undefined {
  if (now && given !== -1) throw new CommandError('--now and --grace-period cannot be specified together')
  const seconds = now ? 1 : given
  if (force && seconds > 0)
    throw new CommandError('--force and --grace-period greater than 0 cannot be specified together')
  if (force) return 0
  return seconds < 0 ? undefined : Math.max(seconds, 1)
}

export type DeleteRequest = Omit<WriteRequest, keyof Address>

export function deleteRequest(flags: DeletionFlags, remarks: string[]): DeleteRequest {
  const propagationPolicy = policyOf(flags.cascade ?? 'background', remarks)
  return { method: 'DELETE', format: 'object', body: null, propagationPolicy, gracePeriodSeconds: graceOf(flags) }
}

export const FORCE_WARNING =
  'Immediate deletion does not wait for confirmation that the running resource has been terminated. The resource may continue to run on the cluster indefinitely.'

export const WAITING_CAVEAT =
  "kubectl would now wait until the object is gone, which takes a controller. The wait isn't modelled: --wait=false leaves it out."

export function deletedText({ resource, name, namespace }: Address, isForced: boolean, dryRun: DryRun): string {
  const place = namespace ? ` from ${namespace} namespace` : ''
  return `${typeLabel(resource)} ${quote(name)} ${isForced ? 'force ' : ''}deleted${place}${DRY_RUN_NOTES[dryRun]}`
}

function checkFlags({ output, all, selector, 'field-selector': fields }: Flags, args: string[]): void {
  if (all && (selector || fields)) throw new CommandError("setting 'all' parameter but found a non empty selector.")
  if (all && args.some((word) => word.includes('/')))
    throw new CommandError('selectors and the all flag cannot be used when passing resource/name arguments')
  if (all && args.length > 1) throw new CommandError('name cannot be provided when a selector is specified')
  if (output && output !== 'name')
    throw new CommandError(`unexpected -o output mode: ${output}. We only support '-o name'`)
}

/** kubectl doesn't look a named object up before it deletes it. */
async function addressesOf(session: Session, flags: Flags, args: string[]): Promise<Address[]> {
  const addresses: Address[][] = []
  for (const query of await queriesOf(session, args, flags)) {
    const { name } = query
    addresses.push(
      name === undefined
        ? foundIn(await ask(session, query, flags), query).map(({ address }) => address)
        : [{ ...query, name }],
    )
  }
  return addresses.flat()
}

async function deleteOne(session: Session, address: Address, request: DeleteRequest, flags: Flags): Promise<void> {
  checkAddress(address)
  const { object: existing = null } = await session.server.handle({ method: 'GET', ...address })
  if (!existing && flags['ignore-not-found'] && session.dryRun !== 'client') return
  session.transcript.turnTo(address, existing)
  const remains = session.dryRun !== 'client' && (await session.write(address, request))
  if (remains && session.dryRun === 'none' && flags.wait !== false) session.transcript.caveats.add(WAITING_CAVEAT)
  session.printLine(
    flags.output
      ? `${typeLabel(address.resource)}/${address.name}`
      : deletedText(address, Boolean(flags.force), session.dryRun),
  )
}

export const remove = defineCommand({
  name: 'delete',
  summary: 'Delete objects',
  flags: FLAGS,
  takes: 'objects',
  async run(session, flags, args) {
    const request = deleteRequest(flags, session.transcript.remarks)
    checkFlags(flags, args)
    const addresses = await addressesOf(session, flags, args)
    if (flags.force) session.warn(FORCE_WARNING)
    if (session.statedNamespace && addresses.some(({ resource }) => !resource.namespaced))
      session.warn('deleting cluster-scoped resources, not scoped to the provided namespace')
    if (addresses.length === 0) session.printLine('No resources found')
    for (const address of addresses) await session.attempt(() => deleteOne(session, address, request, flags))
  },
})
