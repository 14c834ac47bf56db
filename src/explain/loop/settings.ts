// What the hot-loop finder is given, and what it finds.
import * as v from 'valibot'
import type { Path } from '../../values/path.ts'
import { ScenarioError } from '../../releases/offered.ts'
import type { Scenario, Step } from '../../scenario/scenario.ts'

export const COMPARISONS = ['whole', 'defaulted', 'only-set', 'none'] as const
export const WRITES = ['update', 'server-side-apply', 'raw-apply', 'apply'] as const

/** A path, or its text with items picked by index, by a field or all: `spec.containers[name=app].env[*].value`. */
export type Pattern = string | Path

export type Rival =
  | { type: 'autoscaler'; replicas: number }
  /** Another controller, which compares the fields that it sets. */
  | { type: 'operator'; desired: string }
  /** A server of another release that shares a CRD. With `guard`, each writes a condition once a generation. */
  | { type: 'api-server'; kubernetes: string; guard?: boolean }

export interface LoopSettings {
  /** What the controller compares with the live object before it writes. Under `none` it always writes. */
  compare: (typeof COMPARISONS)[number]
  /** `update` by default. */
  write?: (typeof WRITES)[number]
  /** Where it takes the live value for its own. */
  trustLive?: Pattern[]
  /** Lists whose items it finds by one field. */
  matchBy?: { list: Pattern; key: string }[]
  /** A second writer, which takes turns with it. */
  rival?: Rival
}

type ClusterSettings = Pick<
  Scenario,
  'kubernetes' | 'featureGates' | 'runtimeConfig' | 'serviceCIDRs' | 'nodePortRange' | 'cluster' | 'unknownKinds'
>

export interface Loop extends LoopSettings, ClusterSettings, Pick<Step, 'namespace' | 'as' | 'asGroups'> {
  /** The manifest. Of several objects one is managed, and those before it are applied first. */
  desired: string
  /** Which object of the manifest is managed, counted from 0, with each item of a List. The last by default. */
  managed?: number
  /** What happened in the cluster before. */
  steps?: Step[]
}

export interface Blame {
  path: Path
  reason: string
}

export interface Turn {
  writer: string
  sent: boolean
  stored: boolean
  /** Of the write, if one was sent. */
  code?: number
  /** Why it wrote, or didn't. */
  note: string
  resourceVersion?: string
  generation?: number
}

/** A change under which the loop was run again, and settled. */
export interface Remedy {
  label: string
  change: Partial<LoopSettings> & { desired?: string }
}

export interface Reconciliation {
  verdict: 'settles' | 'loops' | 'never-lands' | 'refused'
  /** The managed object, as `Deployment/web in default`. Absent where the manifest couldn't be read. */
  object?: string
  summary: string
  fields: Blame[]
  rounds: Turn[][]
  remedies: Remedy[]
  /** The manifest rewritten so that it settles, if rewriting is enough. */
  rewritten?: string
  caveats: string[]
}

const text = v.string('must be text')
const pattern = v.union([text, v.array(v.union([v.string(), v.number()]))], 'must be a path')
export const LOOP_ENTRIES = {
  compare: v.picklist(COMPARISONS, `must be one of ${COMPARISONS.join(', ')}`),
  write: v.optional(v.picklist(WRITES, `must be one of ${WRITES.join(', ')}`)),
  trustLive: v.optional(v.array(pattern, 'must be a list')),
  matchBy: v.optional(v.array(v.object({ list: pattern, key: text }, 'needs a list and a key'), 'must be a list')),

  rival: v.optional(
    v.variant(
      'type',
      [
        v.object({ type: v.literal('autoscaler'), replicas: v.number('must be a number') }, 'is missing'),
        v.object({ type: v.literal('operator'), desired: text }, 'is missing'),
        v.object(
          { type: v.literal('api-server'), kubernetes: text, guard: v.optional(v.boolean('must be true or false')) },
          'is missing',
        ),
      ],
      'must be autoscaler, operator or api-server',
    ),
  ),
}

const settings = v.looseObject(
  {
    ...LOOP_ENTRIES,
    desired: text,
    managed: v.optional(
      v.pipe(v.number('must be a number'), v.integer('must be a whole number'), v.minValue(0, 'must be 0 or more')),
    ),
    steps: v.optional(v.array(v.unknown(), 'must be a list')),
  },
  'is missing',
)

export function checkLoop(loop: Loop): void {
  const [issue] = v.safeParse(settings, loop, { abortEarly: true }).issues ?? []
  if (issue) throw new ScenarioError(`The loop's ${v.getDotPath(issue) ?? 'description'} ${issue.message}.`)
}
