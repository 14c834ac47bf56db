// The second writers that aren't controllers of a manifest.
import type { Engine } from '../../engine/engine.ts'
import { jsonText, plainText } from '../../values/go-text.ts'
import { equal, isObject, type Json, type JsonObject } from '../../values/json.ts'
import { valueAt } from '../../values/path.ts'
import type { Resource } from '../../kinds/kind.ts'
import { ScenarioError } from '../../releases/offered.ts'
import type { Target } from '../../scenario/scenario.ts'
import { differences, withValue } from '../differences.ts'
import { article, code } from '../words.ts'
import { lastWrite, type ClusterRun, type Move, type Writer } from './cluster-run.ts'

export function autoscaler(replicas: number, { rules, kind }: Resource, target: Target): Writer {
  const path = rules.scale?.replicasPath
  if (!path) throw new ScenarioError(`An autoscaler can't scale ${article(kind)}: it has no scale subresource.`)
  return {
    name: 'autoscaler',
    async move(run) {
      if (valueAt(run.live, path) === replicas) return { note: `The count is ${replicas}.`, fields: [] }
      const submitted = jsonText({ spec: { replicas } })
      const write = await run.write({
        verb: 'merge-patch',
        subresource: 'scale',
        fieldManager: 'autoscaler',
        target,
        submitted,
      })
      return {
        note: `It scales to ${replicas}.`,
        write,
        fields: [{ path, reason: `The autoscaler sets it to ${replicas}.` }],
      }
    },
  }
}

const CONDITIONS = ['status', 'conditions']

function conditionsOf(object: JsonObject | null): JsonObject[] {
  const conditions = valueAt(object, CONDITIONS)
  return Array.isArray(conditions) ? conditions.filter(isObject) : []
}

/** One of several API servers that share a CRD, each of which keeps the conditions in its own words. */
export class ApiServer implements Writer {
  readonly name: string
  #seen: Json | undefined

  constructor(
    private readonly engine: Engine,
    private readonly kubernetes: string,
    private readonly guard: boolean,
    private readonly manifest: JsonObject,
  ) {
    this.name = `API server ${kubernetes}`
  }

  async move(run: ClusterRun): Promise<Move> {
    const { kubernetes } = this
    const generation = valueAt(run.live, ['metadata', 'generation'])
    if (this.guard && this.#seen === generation)
      return { note: `It has dealt with generation ${jsonText(generation)} already.`, fields: [] }
    this.#seen = generation
    const [playedStep] = await this.engine.play({
      kubernetes,
      steps: [{ verb: 'create', submitted: jsonText(this.manifest), validate: 'ignore' }],
    })
    const own = lastWrite(playedStep?.writes ?? [])
    if (!own.accepted) throw new ScenarioError(`Kubernetes ${kubernetes} can't share this CRD: ${own.terminal}`)
    const live = conditionsOf(run.live)
    const worded = live.map((one) => ({
      ...one,
      message: conditionsOf(own.current).find(({ type }) => type === one.type)?.message ?? one.message,
    }))
    if (equal(live, worded)) return { note: 'The conditions read as it would word them.', fields: [] }
    const write = await run.write({
      verb: 'put',
      subresource: 'status',
      fieldManager: 'kube-apiserver',
      kubernetes,
      submitted: jsonText(withValue(run.live, CONDITIONS, worded)),
    })
    const fields = differences(live, worded).map(({ path, after }) => ({
      path: [...CONDITIONS, ...path],
      reason: `${kubernetes} words it ${code(plainText(after).replace(/: .*/s, ''))}.`,
    }))
    return { note: 'It rewrites a condition in its own words.', write, fields }
  }
}
