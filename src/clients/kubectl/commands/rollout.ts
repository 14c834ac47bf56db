// `kubectl rollout`: the subcommands that only patch. The others need a controller.
import type { Deployment } from '../../../schema/generated/types/apps-v1.ts'
import { quote } from '../../../values/go-text.ts'
import { timeText } from '../../../values/time.ts'
import { defineCommand, unmodelledCommand, type Command } from './command.ts'
import { CommandError } from './failure.ts'
import { findObjects, forEachObject } from './find-objects.ts'
import { qualifiedPlural } from './find-type.ts'
import type { Session } from './session.ts'
import { FIELD_MANAGER, FILE_FLAGS, OUTPUT_FLAGS, SELECTOR } from './shared-flags.ts'
import { sendDifference, structOf } from './struct-patch.ts'

const RESTARTED_AT = 'kubectl.kubernetes.io/restartedAt'

interface Action {
  name: string
  summary: string
  /** `restarting` and `restarted` */
  doing: string
  done: string
  kinds: string[]
  /** Changes the spec, or says why it can't. */
  change(spec: Deployment['spec'], session: Session): string | void
}

const commandFor = (action: Action): Command =>
  defineCommand({
    name: action.name,
    summary: action.summary,
    flags: { ...FILE_FLAGS, ...OUTPUT_FLAGS, ...FIELD_MANAGER, ...SELECTOR },
    takes: 'objects',
    fieldManager: 'kubectl-rollout',
    async run(session, { selector }, args) {
      session.printer.check()
      if (args.length === 0) throw new CommandError('required resource not specified')
      const results = await findObjects(session, args, { selector, all: true })
      if (results.length === 0) session.transcript.remarks.push(`No resources found in ${session.namespace} namespace.`)
      await forEachObject(session, results, async (found) => {
        const { resource, name } = found.address
        const workload = structOf<Deployment>(found)
        const problem = action.kinds.includes(resource.kind)
          ? action.change(workload.spec, session)
          : `${action.doing} is not supported`
        if (problem) throw new CommandError(`${qualifiedPlural(resource)} ${quote(name)} ${problem}`)
        await sendDifference(session, found, workload, { done: action.done, preamble: 'failed to patch: ' })
      })
    },
  })

const restart = commandFor({
  name: 'restart',
  summary: 'Replace the Pods, by a new annotation in their template',
  doing: 'restarting',
  done: 'restarted',
  kinds: ['Deployment', 'DaemonSet', 'StatefulSet'],
  change({ paused, template: { metadata } }, { now }) {
    if (paused) return "can't restart paused deployment (run rollout resume first)"
    metadata.annotations = { ...metadata.annotations, [RESTARTED_AT]: timeText(now) }
  },
})

const pause = commandFor({
  name: 'pause',
  summary: "Hold a Deployment's rollouts",
  doing: 'pausing',
  done: 'paused',
  kinds: ['Deployment'],
  change(spec) {
    if (spec.paused) return 'is already paused'
    spec.paused = true
  },
})

const resume = commandFor({
  name: 'resume',
  summary: 'Let a paused Deployment roll out again',
  doing: 'resuming',
  done: 'resumed',
  kinds: ['Deployment'],
  change(spec) {
    if (!spec.paused) return 'is not paused'
    spec.paused = false
  },
})

const NO_REVISIONS = 'No controller runs here, so nothing rolls out and there are no revisions.'

export const rollout: Command = {
  name: 'rollout',
  summary: 'Restart, pause or resume a workload',
  flags: {},
  subcommands: [
    restart,
    pause,
    resume,
    ...['history', 'status', 'undo'].map((name) => unmodelledCommand(name, NO_REVISIONS)),
  ],
}
