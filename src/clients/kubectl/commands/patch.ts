// `kubectl patch` by name.
import { typeName } from '../../../schema/resources.ts'
import { quote } from '../../../values/go-text.ts'
import { equal, isObject, type JsonObject } from '../../../values/json.ts'
import { readPatch, type PatchBody } from '../manifests.ts'
import { wholeFloatCaveats } from '../patch.ts'
import { defineCommand } from './command.ts'
import { CommandError, ServerError } from './failure.ts'
import { ask, findObjects, forEachObject, type Found } from './find-objects.ts'
import { isPatchType, patchLocally, type PatchType } from './local-patch.ts'
import { CHANGE_CAUSE } from './objects.ts'
import type { Session } from './session.ts'
import { CHANGE_FLAGS, LOCAL, NO_FILES, oneOf, STRING, unmodelled } from './shared-flags.ts'

const FLAGS = {
  ...CHANGE_FLAGS,
  ...LOCAL,
  patch: { ...STRING, short: 'p' },
  'patch-file': unmodelled(STRING, `${NO_FILES} Give the patch with -p.`),
  subresource: oneOf('status', 'scale', 'resize'),
  type: oneOf('strategic', 'merge', 'json'),
} as const

function bodyOf(text: string, { transcript }: Session): PatchBody {
  const read = readPatch(text)
  if (!('problem' in read)) return read
  const { message, caveat } = read.problem
  if (caveat) transcript.caveats.add(caveat)
  throw new CommandError(message.replace('unable to parse "":', () => `unable to parse ${quote(text)}:`))
}

async function sendPatch(
  session: Session,
  { address }: Found,
  format: PatchType,
  body: PatchBody,
  subresource?: string,
): Promise<JsonObject | null> {
  try {
    const object = await session.write(address, { method: 'PATCH', format, subresource, ...body })
    const { changeCause } = session
    if (changeCause)
      await session.write(address, {
        method: 'PATCH',
        format: 'merge',
        body: { metadata: { annotations: { [CHANGE_CAUSE]: changeCause } } },
      })
    return object
  } catch (error) {
    if (!(error instanceof ServerError) || error.refusal.status.code !== 415) throw error
    throw new ServerError(
      error.refusal,
      `application/strategic-merge-patch+json is not supported by ${typeName(address.resource)}: `,
    )
  }
}

export const patch = defineCommand({
  name: 'patch',
  summary: 'Patch an object',
  flags: FLAGS,
  takes: 'objects',
  fieldManager: 'kubectl-patch',
  hidesDryRun: true,
  async run(session, flags, args) {
    session.printer.check()
    const { patch: text, subresource = '' } = flags
    if (!text) throw new CommandError('must specify --patch or --patch-file containing the contents of the patch')
    const type = (flags.type || 'strategic').toLowerCase()
    if (!isPatchType(type))
      throw new CommandError(`--type must be one of [json merge strategic], not ${quote(flags.type ?? '')}`)
    const body = bodyOf(text, session)
    await forEachObject(session, await findObjects(session, args, { subresource }), async (found) => {
      const { address, object } = found
      if (subresource === 'scale') session.transcript.replaceExisting((await ask(session, address, {})).object ?? null)
      for (const caveat of wholeFloatCaveats(address.resource, text)) session.transcript.caveats.add(caveat)
      let patched =
        session.dryRun === 'client'
          ? patchLocally(object, body.body, type, address.resource)
          : await sendPatch(session, found, type, body, subresource || undefined)
      if (subresource === 'scale' && session.dryRun === 'none')
        patched = (await ask(session, address, { subresource })).object ?? null

      const result = isObject(patched) ? patched : object
      session.report(result, equal(patched, object) ? 'patched (no change)' : 'patched')
    })
  },
})
