// `kubectl edit`. The editor is the step's `edited`: the text as it was saved.
import { configurationText, withLastApplied } from '../../../ownership/last-applied.ts'
import { threeWayMergePatch } from '../../../patch/merge-patch.ts'
import { PatchError } from '../../../patch/patch-error.ts'
import { threeWayStrategicPatch } from '../../../patch/strategic-diff.ts'
import { jsonText, quote, syntaxText } from '../../../values/go-text.ts'
import { isEmpty, isObject, sortedKeys, type Json, type JsonObject } from '../../../values/json.ts'
import { printYaml } from '../../../yaml/print.ts'
import { readManifests } from '../manifests.ts'
import { withMetadata } from '../simple-verbs.ts'
import { defineCommand } from './command.ts'
import { CommandError, NotModelled, ServerError } from './failure.ts'
import { findAll, type Found } from './find-objects.ts'
import { qualifiedPlural } from './find-type.ts'
import type { FlagValues } from './line/flags.ts'
import { textAt, withChangeCause, withoutManagedFields } from './objects.ts'
import { indentedJson } from './output/json.ts'
import type { Session } from './session.ts'
import {
  BOOLEAN,
  FIELD_MANAGER,
  FILE_FLAGS,
  oneOf,
  OUTPUT_FLAGS,
  RECORD,
  unmodelled,
  VALIDATE,
} from './shared-flags.ts'

const FLAGS = {
  ...FILE_FLAGS,
  ...OUTPUT_FLAGS,
  ...FIELD_MANAGER,
  ...VALIDATE,
  ...RECORD,
  output: { ...oneOf('yaml', 'json'), short: 'o' },
  'output-patch': BOOLEAN,
  'save-config': BOOLEAN,
  subresource: oneOf('status'),
  'windows-line-endings': unmodelled(BOOLEAN, 'Either line ending is read.'),
} as const
type Flags = FlagValues<typeof FLAGS>

const CANCELLED = 'Edit cancelled, no changes made.'
const HEADER = `# Please edit the object below. Lines beginning with a '#' will be ignored,
# and an empty file will abort the edit. If an error occurs while saving this file will be
# reopened with the relevant failures.
#
`

const subjectOf = ({ address }: Found): string => `${qualifiedPlural(address.resource)} ${quote(address.name)}`

/** kubectl names the object, and opens the editor again with the causes in a comment. Both are shown here. */
const invalidText = (found: Found, causes: string[]): string =>
  [
    `${subjectOf(found)} is invalid`,
    `# ${subjectOf(found)} was not valid:`,
    ...new Set(causes.map((cause) => `# * ${cause}`)),
  ].join('\n')

/** Go's `%#v` of decoded JSON. */
function dump(value: Json | undefined): string {
  if (Array.isArray(value)) return `[]interface {}{${value.map(dump).join(', ')}}`
  if (!isObject(value)) return syntaxText(value)
  const entries = sortedKeys(value).map((key) => `${quote(key)}:${dump(value[key])}`)
  return `map[string]interface {}{${entries.join(', ')}}`
}

/** What kubectl puts around a problem of a file, and not of an edited text. */
const ABOUT_A_FILE =
  /^error parsing STDIN: (error converting YAML to JSON: )?|^error validating "STDIN": error validating data: |; if you choose to ignore these errors, .*/g

function savedObject(text: string, found: Found): JsonObject {
  const { address, object } = found
  const unreadable = (why: string): CommandError =>
    new CommandError(invalidText(found, [`<nil>: Invalid value: "The edited file failed validation": ${why}`]))
  const [entry, another] = readManifests({ verb: 'replace', submitted: text })
  if (!entry) throw unreadable('invalid object to validate')
  if ('problem' in entry) throw unreadable(entry.problem.message.replace(ABOUT_A_FILE, ''))
  if (another) throw new NotModelled('An edited text of several objects', 'Keep the one that was opened.')
  const saved = withoutManagedFields(entry.manifest)
  const namespace = textAt(saved, 'metadata', 'namespace')
  if (address.namespace && namespace && namespace !== address.namespace)
    throw new CommandError(
      `the namespace from the provided object ${quote(namespace)} does not match the namespace ${quote(address.namespace)}. You must pass '--namespace=${namespace}' to perform this operation.`,
    )
  const placed = withMetadata(saved, { namespace: address.namespace })
  if (textAt(saved, 'metadata', 'uid') !== textAt(object, 'metadata', 'uid'))
    throw new CommandError(`no original object found for &unstructured.Unstructured{Object:${dump(placed)}}`)
  if (
    [['apiVersion'], ['kind'], ['metadata', 'name']].some((path) => textAt(saved, ...path) !== textAt(object, ...path))
  )
    throw new CommandError('At least one of apiVersion, kind and name was changed')
  return placed
}

function patchBetween(opened: JsonObject, saved: JsonObject, { address: { resource } }: Found): JsonObject {
  try {
    return resource.custom
      ? threeWayMergePatch(opened, saved, opened)
      : threeWayStrategicPatch(opened, saved, opened, resource.shape)
  } catch (error) {
    throw error instanceof PatchError ? new CommandError(error.message) : error
  }
}

class InvalidEdit extends ServerError {
  constructor({ refusal }: ServerError, found: Found) {
    const causes = refusal.status.details?.causes ?? []
    super(refusal, '')
    this.message = invalidText(
      found,
      causes.map(({ field = '', message }) => `${field}: ${message}`),
    )
  }
}

async function save(session: Session, found: Found, opened: JsonObject, text: string, flags: Flags): Promise<void> {
  const { address } = found
  let saved = savedObject(text, found)
  if (flags['save-config']) saved = withLastApplied(saved, configurationText(withLastApplied(saved, undefined)))
  const body = patchBetween(opened, withChangeCause(saved, session.changeCause), found)
  if (isEmpty(body)) return session.printLine(CANCELLED)
  if (flags['output-patch']) session.printLine(`Patch: ${jsonText(body)}`)
  const request = {
    method: 'PATCH',
    format: address.resource.custom ? 'merge' : 'strategic',
    body,
    subresource: flags.subresource || undefined,
  } as const
  try {
    const object = await session.write(address, request, `${subjectOf(found)} could not be patched: `)
    session.report(object ?? opened, 'edited')
  } catch (error) {
    throw error instanceof ServerError && error.refusal.status.reason === 'Invalid'
      ? new InvalidEdit(error, found)
      : error
  }
}

export const edit = defineCommand({
  name: 'edit',
  summary: 'Change an object in an editor',
  flags: FLAGS,
  takes: 'objects',
  fieldManager: 'kubectl-edit',
  async run(session, flags, args) {
    const { output = 'yaml', subresource } = flags
    if (output !== 'yaml' && output !== 'json') throw new CommandError("the flag 'output' must be one of yaml|json")
    if (subresource === 'scale') throw new NotModelled('Editing the scale subresource', 'Use "kubectl scale".')
    const [found, another] = await findAll(session, args, { all: true, subresource })
    if (!found) throw new CommandError('edit cancelled, no objects found')
    if (another) throw new NotModelled('Editing several objects at once', 'Name one.')
    const { transcript, step } = session
    transcript.turnTo(found.address, found.object)
    const opened = withoutManagedFields(found.object)
    const editable = (transcript.editable =
      output === 'json' ? `${indentedJson(opened)}\n` : HEADER + printYaml(opened))
    if (step.edited === undefined || step.edited === editable) session.printLine(CANCELLED)
    else await save(session, found, opened, step.edited, flags)
  },
})
