// A step's `flags`: what more kubectl takes beside `-f`, such as `--dry-run`, `--force` and `-l`.
import { readLabelSelector, termHolds } from '../../../checks/selector-syntax.ts'
import { takesOption, type Step, type Verb } from '../../../scenario/scenario.ts'
import type { Server } from '../../../server/request.ts'
import { jsonText, quote } from '../../../values/go-text.ts'
import { isObject, type JsonObject } from '../../../values/json.ts'
import { unsent, WHOLE_TEXT } from '../../attempt.ts'
import { fetchLive, gaveUp, send, type Attempt, type Call, type Performed } from '../../call.ts'
import { withOptions } from '../../connection.ts'
import { isAccepted, type StepResult, type WrittenObject } from '../../history.ts'
import { stillThere, withPruning } from '../../prune.ts'
import { performEntries, type ManifestVerb } from '../each-manifest.ts'
import { readManifests } from '../manifests.ts'
import { annotated, post, withMetadata } from '../simple-verbs.ts'
import { describe, refusalText, reported, typeLabel } from '../terminal.ts'
import { nothingToSend } from '../unsendable.ts'
import type { FlagTable } from './command.ts'
import {
  deletedText,
  deleteRequest,
  DELETION_FLAGS,
  FORCE_WARNING,
  WAITING_CAVEAT,
  type DeleteRequest,
} from './delete.ts'
import { CommandError, NotModelled } from './failure.ts'
import { FlagError, readFlags, type FlagValues } from './line/flags.ts'
import { textsAt } from './objects.ts'
import { KUBECTL_RELEASE } from './pairs.ts'
import { kindsToPrune, pruneAsKubectl } from './prune-flag.ts'
import { DRY_RUN_NOTES, dryRunOf, type DryRun } from './session.ts'
import { BOOLEAN, DRY_RUN, LIST, SELECTOR } from './shared-flags.ts'

const PRUNE_FLAGS = { prune: BOOLEAN, all: BOOLEAN, 'prune-allowlist': LIST } as const
const ALL_FLAGS = { ...DRY_RUN, ...SELECTOR, ...DELETION_FLAGS, ...PRUNE_FLAGS, 'save-config': BOOLEAN } as const
type Flags = FlagValues<typeof ALL_FLAGS>
type FlagName = keyof typeof ALL_FLAGS

const FORCING: FlagName[] = ['force', 'cascade', 'grace-period', 'timeout', 'wait']
const APPLYING: FlagName[] = ['dry-run', 'selector', 'prune', 'all', 'prune-allowlist', ...FORCING]
const FLAGS_BY_VERB: Partial<Record<Verb, FlagName[]>> = {
  create: ['dry-run', 'selector', 'save-config'],
  replace: ['dry-run', 'save-config', ...FORCING],
  apply: APPLYING,
  'server-side-apply': APPLYING,
  delete: ['dry-run', 'selector', 'ignore-not-found', 'now', ...FORCING],
}

/** The flags, read and checked. */
interface Options {
  flags: Flags
  dryRun: DryRun
  deletion: DeleteRequest
  remarks: string[]
}

function checkPruning(verb: Verb, { prune, all, selector, force }: Flags): void {
  if (all && selector) throw new CommandError('cannot set --all and --selector at the same time')
  if (!prune) return
  if (force) throw new CommandError('--force cannot be used with --prune')
  if (!all && !selector)
    throw new CommandError(
      'all resources selected for prune without explicitly passing --all. To prune all resources, pass the --all flag. If you did not mean to prune all resources, specify a label selector',
    )
  if (verb === 'server-side-apply')
    throw new CommandError("--prune is in alpha and doesn't currently work on objects created by server-side apply")
}

function checkCombination(verb: Verb, flags: Flags, dryRun: DryRun): void {
  if (verb === 'server-side-apply' && dryRun === 'client')
    throw new CommandError("--dry-run=client doesn't work with --server-side (did you mean --dry-run=server instead?)")
  if (verb === 'server-side-apply' && flags.force) throw new CommandError('--force cannot be used with --server-side')
  if (verb === 'apply' && flags.force && dryRun === 'server')
    throw new CommandError('--dry-run=server cannot be used with --force')
  if (verb !== 'replace') return
  if (flags.force && dryRun !== 'none') throw new CommandError('--dry-run can not be used when --force is set')
  for (const name of ['grace-period', 'timeout'] as const)
    if (!flags.force && flags[name] !== undefined) throw new CommandError(`--${name} must have --force specified`)
}

function optionsOf({ verb, flags: words = [] }: Step): Options {
  const table: FlagTable = Object.fromEntries((FLAGS_BY_VERB[verb] ?? []).map((name) => [name, ALL_FLAGS[name]]))
  const read = readFlags(words, table)
  const flags = read.flags as Flags
  if (read.args.length > 0) throw new CommandError(`Unexpected args: [${read.args.join(' ')}]`)
  const remarks: string[] = []
  const dryRun = dryRunOf(flags['dry-run'], remarks)
  checkCombination(verb, flags, dryRun)
  checkPruning(verb, flags)
  // The deletion within a forced apply or replace has the grace period that it is given, or the object's own.
  const deletion = deleteRequest(verb === 'delete' ? flags : { cascade: flags.cascade }, remarks)
  const grace = flags['grace-period'] ?? -1
  if (verb !== 'delete' && grace >= 0) deletion.gracePeriodSeconds = grace
  if (verb === 'delete' && flags.force) remarks.push(`Warning: ${FORCE_WARNING}`)
  return { flags, dryRun, deletion, remarks }
}

function selectorOf({ selector = '' }: Flags): (object: JsonObject) => boolean {
  const terms = readLabelSelector(selector, KUBECTL_RELEASE)
  if ('problem' in terms)
    throw new CommandError(`the provided selector ${quote(selector)} is not valid: ${terms.problem}`)
  return (object) => terms.every((term) => termHolds(term, textsAt(object, 'metadata', 'labels')))
}

const labelOf = ({ address }: Call): string => `${typeLabel(address.resource)}/${address.name}`

async function remove(call: Call, { flags, dryRun, deletion }: Options): Promise<Attempt> {
  const message = deletedText(call.address, Boolean(flags.force), 'none')
  if (dryRun === 'client') return { code: 200, sent: [], message }
  if (flags['ignore-not-found'] && !(await fetchLive(call)))
    return { code: 200, sent: [], message: '', readOnly: 'read' }
  const sent = await send(call, deletion)
  const { refusal, object } = sent.response
  if (refusal) return reported(sent, '', 'error when deleting "STDIN": ')
  return { code: sent.response.code, sent: [sent], message, caveats: object && flags.wait ? [WAITING_CAVEAT] : [] }
}

/** Deletes the object, and creates it from the manifest. `earlier` are the writes that failed before. */
async function recreate(
  call: Call,
  manifest: JsonObject,
  { deletion }: Options,
  done: string,
  earlier: Attempt['sent'],
): Promise<Attempt> {
  const deleted = (await fetchLive(call)) ? [await send(call, deletion)] : []
  const { refusal, object: remains, code = 0 } = deleted[0]?.response ?? {}
  const sent = [...earlier, ...deleted]
  if (refusal) return { code, sent, message: refusalText(refusal) }
  if (remains) {
    const { message } = new NotModelled(
      "kubectl's wait for the deleted object to go",
      'No controller runs here to finish it.',
    )
    return { ...gaveUp({ message }), sent, caveats: [message] }
  }
  const created = await post(call, manifest)
  const refused = created.sent[0]?.response.refusal
  const lines = [call.step.verb === 'replace' && deleted.length > 0 && deletedText(call.address, false, 'none')]
  const message = [...lines, refused ? refusalText(refused) : `${labelOf(call)} ${done}`].filter(Boolean).join('\n')
  return { code: created.code, sent: [...sent, ...created.sent], message }
}

/** A forced apply whose create is refused puts the old object back. */
async function reapply(
  call: Call,
  manifest: JsonObject,
  options: Options,
  refused: Attempt,
  live: JsonObject,
): Promise<Attempt> {
  const attempt = await recreate(call, manifest, options, 'configured', refused.sent)
  const { request, response } = attempt.sent.at(-1) ?? {}
  if (request?.method !== 'POST' || !response?.refusal) return attempt
  const restored = await post(call, live)
  const doing = `error when applying patch:\n${jsonText(manifest)}\n\nto:\n${describe(call.address)}\nfor: "STDIN": `
  const { refusal } = response
  return {
    code: attempt.code,
    sent: [...attempt.sent, ...restored.sent],
    refusedRead: refusal,
    message: refusalText(refusal, doing),
  }
}

/** kubectl sends nothing, and calls any object that is there configured. */
async function pretend(call: Call): Promise<Attempt> {
  const { verb } = call.step
  const done = verb === 'replace' ? 'replaced' : verb === 'apply' && (await fetchLive(call)) ? 'configured' : 'created'
  return { code: 200, sent: [], message: `${labelOf(call)} ${done}` }
}

function actWith(options: Options, act: ManifestVerb): ManifestVerb {
  const { flags, dryRun } = options
  return async (call, given) => {
    const { verb } = call.step
    const manifest = flags['save-config'] ? annotated(given) : given
    if (verb === 'delete') return remove(call, options)
    if (verb === 'replace' && flags.force) return recreate(call, manifest, options, 'replaced', [])
    if (dryRun === 'client') return pretend(call)
    const attempt = await act(call, manifest)
    const { threeWay, code } = attempt
    const isForced = flags.force && threeWay && (code === 409 || code === 422)
    return isForced ? reapply(call, annotated(manifest), options, attempt, threeWay.live) : attempt
  }
}

/** What kubectl prints with `-o` after a dry run in the client: the manifest, or for an apply the object that is there. */
function pretended({ verb }: Step, { submitted, existing, address }: Performed): JsonObject | null {
  if (verb === 'delete' || (verb === 'apply' && existing) || !isObject(submitted)) return existing
  const manifest = withMetadata(submitted, { namespace: address?.namespace })
  return verb === 'apply' ? annotated(manifest) : manifest
}

async function performAll(
  server: Server,
  step: Step,
  act: ManifestVerb,
  prunable: WrittenObject[],
): Promise<StepResult> {
  const options = optionsOf(step)
  const { flags, dryRun, remarks, deletion } = options
  const kinds = flags.prune && (await kindsToPrune(server, flags['prune-allowlist']))
  const isSelected = selectorOf(flags)
  const entries = readManifests(server.release.since(25) ? step : { ...step, validate: 'ignore' }).filter(
    (entry) => 'problem' in entry || isSelected(entry.manifest),
  )
  if (entries.length === 0 && step.verb === 'delete')
    return { performed: [unsent(WHOLE_TEXT, { code: 200, sent: [], message: 'No resources found', readOnly: 'read' })] }
  if (entries.length === 0) return { performed: [unsent(WHOLE_TEXT, nothingToSend(step.verb))] }
  const connection = dryRun === 'none' ? server : withOptions(server, { dryRun: true })
  let result: StepResult = { performed: await performEntries(connection, step, entries, actWith(options, act)) }
  if (kinds) {
    const pruning = { kinds, hasAllowlist: 'prune-allowlist' in flags, deletion, labelSelector: flags.selector }
    result = await pruneAsKubectl(connection, step, result.performed, prunable, pruning)
  } else if (step.prune && takesOption(step.verb, 'prune')) {
    const candidates = (await stillThere(server, prunable)).filter(({ live }) => isSelected(live))
    result = await withPruning(connection, step, result.performed, candidates)
  }
  const performed = result.performed.map((one, at) => ({
    ...one,
    ...(at === 0 && { remarks: [...remarks, ...(one.remarks ?? [])] }),
    ...(dryRun !== 'none' && { readOnly: 'dry-run' as const }),
    ...(dryRun === 'client' && !('prunedFrom' in one) && { current: pretended(step, one) }),
    message: one.message && isAccepted(one) ? one.message + DRY_RUN_NOTES[dryRun] : one.message,
  }))
  return { ...result, performed }
}

/** After a dry run, `current` is the object as it would have been, though the cluster doesn't keep it. */
export async function performFlaggedStep(
  server: Server,
  step: Step,
  act: ManifestVerb,
  prunable: WrittenObject[],
): Promise<StepResult> {
  try {
    return await performAll(server, step, act, prunable)
  } catch (error) {
    if (!(error instanceof CommandError || error instanceof FlagError)) throw error
    return { performed: [unsent(WHOLE_TEXT, gaveUp({ message: error.message }))] }
  }
}
