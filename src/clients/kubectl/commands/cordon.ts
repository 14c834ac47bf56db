// `kubectl cordon` and `uncordon`.
import type { Address } from '../../../server/request.ts'
import { quote } from '../../../values/go-text.ts'
import { valueAt } from '../../../values/path.ts'
import { defineCommand, type Command } from './command.ts'
import { CommandError } from './failure.ts'
import { findAll, forEachObject, resourceText } from './find-objects.ts'
import type { Session } from './session.ts'
import { DRY_RUN, SELECTOR } from './shared-flags.ts'

async function mark(session: Session, address: Address, name: string, unschedulable: boolean): Promise<void> {
  const body = { spec: { unschedulable: unschedulable || null } }
  const preamble = `unable to ${name} node ${quote(address.name)}: `
  try {
    await session.write(address, { method: 'PATCH', format: 'strategic', body }, preamble)
  } catch (error) {
    session.transcript.caveats.add('kubectl prints this refusal, and still exits with 0.')
    throw error
  }
}

const commandFor = (name: string, summary: string, unschedulable: boolean): Command =>
  defineCommand({
    name,
    summary,
    flags: { ...DRY_RUN, ...SELECTOR },
    takes: 'nodes',
    async run(session, flags, args) {
      if (args.length === 0 && !flags.selector) throw session.usageError(`USAGE: ${name} NODE [flags]`)
      if (args.length > 0 && flags.selector)
        throw session.usageError('cannot specify both a node name and a --selector option')
      const words = flags.selector ? ['nodes'] : args.map((word) => (word.includes('/') ? word : `nodes/${word}`))
      const nodes = await findAll(session, words, flags)
      const other = nodes.find(({ address }) => address.resource.id !== 'Node')
      if (other)
        throw new CommandError(`expected resource of type node, got ${quote(resourceText(other.address.resource))}`)
      await forEachObject(session, nodes, async ({ address, object }) => {
        const isSoAlready = Boolean(valueAt(object, ['spec', 'unschedulable'])) === unschedulable
        if (!isSoAlready && session.dryRun !== 'client') await mark(session, address, name, unschedulable)
        session.report(object, `${isSoAlready ? 'already ' : ''}${name}ed`)
      })
    },
  })

export const cordon = commandFor('cordon', 'Keep new Pods off a Node', true)
export const uncordon = commandFor('uncordon', 'Let new Pods onto a Node again', false)
