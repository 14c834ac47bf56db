// `kubectl scale`: a write to the scale subresource.
import type { Address } from '../../../server/request.ts'
import { plainText } from '../../../values/go-text.ts'
import { valueAt } from '../../../values/path.ts'
import { defineCommand } from './command.ts'
import { CommandError } from './failure.ts'
import { ask, findObjects, forEachObject, turnToMissing } from './find-objects.ts'
import type { FlagValues } from './line/flags.ts'
import { CHANGE_CAUSE, textAt } from './objects.ts'
import type { Session } from './session.ts'
import {
  BOOLEAN,
  DRY_RUN,
  DURATION,
  FILE_FLAGS,
  INTEGER,
  OUTPUT_FLAGS,
  RECORD,
  SELECTOR,
  STRING,
} from './shared-flags.ts'

const FLAGS = {
  ...FILE_FLAGS,
  ...OUTPUT_FLAGS,
  ...DRY_RUN,
  ...RECORD,
  ...SELECTOR,
  all: BOOLEAN,
  'current-replicas': INTEGER,
  replicas: { ...INTEGER, required: true },
  'resource-version': STRING,
  timeout: DURATION,
} as const
type Flags = FlagValues<typeof FLAGS>

/** With a precondition kubectl reads the Scale, checks it, and puts it back. Otherwise it patches. */
async function setReplicas(session: Session, address: Address, flags: Flags): Promise<void> {
  const { replicas = 0, 'current-replicas': expected = -1, 'resource-version': version } = flags
  const subresource = 'scale'
  if (expected === -1 && !version) {
    await session.write(address, { method: 'PATCH', format: 'merge', subresource, body: { spec: { replicas } } })
    return
  }
  const { object: current } = await ask(session, address, { subresource })
  const actual = valueAt(current, ['spec', 'replicas']) ?? 0
  if (expected !== -1 && actual !== expected)
    throw new CommandError(`Expected replicas to be ${expected}, was ${plainText(actual)}`)
  const actualVersion = textAt(current, 'metadata', 'resourceVersion')
  if (version && version !== actualVersion)
    throw new CommandError(`Expected resource version to be ${version}, was ${actualVersion}`)
  await session.write(address, {
    method: 'PUT',
    format: 'object',
    subresource,
    body: { ...current, spec: { replicas } },
  })
}

export const scale = defineCommand({
  name: 'scale',
  summary: 'Set the number of replicas',
  flags: FLAGS,
  takes: 'objects',
  async run(session, flags, args) {
    session.printer.check()
    if ((flags.replicas ?? 0) < 0)
      throw new CommandError('The --replicas=COUNT flag is required, and COUNT must be greater than or equal to 0')
    if ((flags['current-replicas'] ?? -1) < -1)
      throw new CommandError('The --current-replicas must specify an integer of -1 or greater')
    const results = await findObjects(session, args, flags)
    const errors = results.flatMap((result) => ('error' in result ? [result.error.message] : []))
    if (flags['resource-version'] && results.length - errors.length > 1)
      throw new CommandError('cannot use --resource-version with multiple resources')
    const [first] = results
    if (results.length === 1 && first && 'error' in first) turnToMissing(session, first)
    if (errors.length === results.length)
      throw new CommandError(
        `no objects passed to scale ${errors.length > 1 ? `[${errors.join(', ')}]` : errors.join()}`.trim(),
      )
    if (flags.timeout && session.dryRun === 'none')
      session.transcript.caveats.add(
        "With --timeout kubectl waits for a controller to reach the count. That isn't modelled.",
      )
    await forEachObject(session, results, async ({ address, object }) => {
      if (session.dryRun !== 'client') {
        await setReplicas(session, address, flags)
        const { changeCause } = session
        if (changeCause)
          await session.write(address, {
            method: 'PATCH',
            format: 'merge',
            body: { metadata: { annotations: { [CHANGE_CAUSE]: changeCause } } },
          })
      }
      // kubectl prints the object as it read it, with the old count.
      session.report(object, 'scaled')
    })
  },
})
