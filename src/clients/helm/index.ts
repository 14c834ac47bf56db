// Plays a step as `helm upgrade --install`, by Helm 4 or Helm 3. The step's text is the whole render.
import type { Step } from '../../scenario/scenario.ts'
import type { Server } from '../../server/request.ts'
import { unsent, WHOLE_TEXT } from '../attempt.ts'
import { gaveUp, type Performed } from '../call.ts'
import { withOptions } from '../connection.ts'
import { isAccepted, targetAt, type History, type ListedHook, type StepResult, type Untouched } from '../history.ts'
import type { Source } from '../kubectl/manifests.ts'
import { kindAndName } from '../prune.ts'
import { build, type Build, type Obstacle } from './build.ts'
import { hookCaveat } from './hooks.ts'
import { isKept } from './ownership.ts'
import { releaseNameError } from './preflight.ts'
import { readRender, type Render } from './render.ts'
import type { HelmRun } from './rollout.ts'
import { upgrade, type Upgrade } from './upgrade.ts'
import { versionOf } from './version.ts'

export const DEFAULT_HELM_RELEASE = 'release'

/** Past this many refusals each has only its own part of Helm's error, so that the outcomes stay linear in size. */
const MOST_JOINED_ERRORS = 20

const refusalOf = ({ source, submitted, problem }: Obstacle): Performed =>
  unsent(source, { ...gaveUp(problem), message: problem.message }, submitted)

const listed = ({ source, document, hook }: Render['hooks'][number]): ListedHook => ({
  ...unsent(
    source,
    { code: 200, sent: [], message: '', readOnly: 'read', caveats: [hookCaveat(hook)] },
    document.value,
  ),
  hook,
})

/** Gives each refusal the text that Helm ends with. */
function withErrorText(performed: Performed[], error: string | undefined, isUpgrade: boolean): Performed[] {
  const isJoined = performed.filter((one) => !isAccepted(one)).length <= MOST_JOINED_ERRORS
  const prefix = isUpgrade ? 'Error: UPGRADE FAILED: ' : 'Error: '
  return performed.map((one) =>
    error === undefined || isAccepted(one) ? one : { ...one, message: prefix + (isJoined ? error : one.message) },
  )
}

const itemIndex = ({ path }: Source): number => Number(path[1] ?? 0)

const inTextOrder = ({ source: one }: Performed, { source: other }: Performed): number =>
  one.document - other.document || itemIndex(one) - itemIndex(other)

function untouchedOf({ objects, obstacles }: Build, result: Upgrade): Untouched[] {
  const reached = new Set([...result.performed, ...result.obstacles].map(({ source }) => source))
  const notSent = objects.filter(({ origin }) => !reached.has(origin.source))
  // Helm reads no further than a document that fails validation, so what the render lacks is then unknown.
  const isWhollyRead = obstacles.every(({ problem }) => problem.message.startsWith('resource mapping not found'))
  const unmapped = new Set(obstacles.map(({ submitted }) => kindAndName(submitted)))
  const left = isWhollyRead ? result.left.filter(({ live }) => !unmapped.has(kindAndName(live))) : []
  return [
    ...notSent.map(({ address, origin }): Untouched => ({ reason: 'not-sent', target: targetAt(address), origin })),
    ...left.map(({ address, origin, live }): Untouched => ({
      reason: isKept(live) ? 'kept' : 'waiting',
      target: targetAt(address),
      origin,
    })),
  ]
}

/** A step has at least one outcome, even where Helm has nothing to write. */
function nothingWritten(untouched: Untouched[]): Performed {
  if (untouched.length > 0) return unsent(WHOLE_TEXT, { code: 200, sent: [], message: '', readOnly: 'read' })
  return unsent(WHOLE_TEXT, { code: 0, sent: [], message: '', problem: { message: 'the render holds no objects' } })
}

export async function performHelm(server: Server, step: Step, history: History): Promise<StepResult> {
  const version = versionOf(step)
  const release = { name: step.helmRelease || DEFAULT_HELM_RELEASE, namespace: step.namespace || 'default' }
  const releaseKey = `${release.namespace}/${release.name}`
  const current = history.helmReleases.get(releaseKey)
  const giveUp = (obstacle: Obstacle): StepResult => ({
    performed: withErrorText([refusalOf(obstacle)], obstacle.problem.message, current !== undefined),
  })

  const badName = releaseNameError(release.name)
  if (badName) return giveUp({ source: WHOLE_TEXT, problem: { message: badName } })
  const render = readRender(step.submitted, version)
  if ('problem' in render) return giveUp(render)
  const built = await build(server, render.documents, { step: history.step, namespace: release.namespace })

  const namespaces = built.objects.filter(({ address }) => address.resource.id === 'Namespace')
  const namespacesAhead = new Set(namespaces.map(({ address }) => address.name))
  const run: HelmRun = { server: withOptions(server, { namespacesAhead }), step, version, release, namespacesAhead }
  const result = await upgrade(run, built, current)

  const all = withErrorText(
    [...result.obstacles.map(refusalOf), ...result.performed],
    result.error,
    current !== undefined,
  )
  const ofText = [...all.filter((one) => !('prunedFrom' in one)), ...render.hooks.map(listed)].sort(inTextOrder)
  const performed = [...ofText, ...all.filter((one) => 'prunedFrom' in one)]
  const untouched = untouchedOf(built, result)
  return {
    performed: performed.length > 0 ? performed : [nothingWritten(untouched)],
    untouched,
    helmReleases: result.recorded && new Map(history.helmReleases).set(releaseKey, result.recorded),
  }
}
