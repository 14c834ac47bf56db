// All that a hint may look at, and its way of trying an alternative before it names one.
import type { Engine, PlayedStep } from '../../engine/engine.ts'
import type { Write } from '../../engine/write.ts'
import { isObject, type Json, type JsonObject } from '../../values/json.ts'
import { valueAt, type Path } from '../../values/path.ts'
import type { KubeObject, Resource } from '../../kinds/kind.ts'
import type { Manager } from '../../ownership/managers.ts'
import { jsonPatch } from '../../patch/json-patch.ts'
import type { Scenario, Step, Verb } from '../../scenario/scenario.ts'
import type { FieldShape, Shape } from '../../schema/shape.ts'
import type { Cluster } from '../../server/cluster.ts'
import { readDocuments } from '../../yaml/documents.ts'
import { askedOf, content } from '../asked.ts'
import { compareObjects, counterpart, type Comparison, type Difference } from '../differences.ts'
import { departuresAmong, type Departure } from '../effect.ts'
import { fieldAt } from '../field-at.ts'
import { marksOf, type Mark } from '../marks.ts'
import { elementsAt, managersOf, ownersAmong } from '../owners.ts'
import { tryVariant, type Variant } from '../variant.ts'
import { shown } from '../words.ts'
import { factsOf, type Facts, type Manner } from './facts.ts'
import type { Action, Hint } from './hint.ts'
import { placeInPatch } from './pointers.ts'
import { forLatestText } from './text-signs.ts'

export type Rule = (situation: Situation) => Hint[] | Promise<Hint[]>
export type Goal = (write: Write) => boolean

/** Each altered text replays its whole step, so a step's objects share this many. */
const MOST_TEXTS = 60

export const documentsOf = forLatestText(readDocuments)

function documentOf({ steps }: Scenario, { step, source }: Write): Json | undefined {
  const read = documentsOf(steps[step]!.submitted)[source.document]
  return read && 'value' in read ? valueAt(read.value, source.path) : undefined
}

export class Situation implements Facts {
  readonly step: Step
  readonly manner: Manner
  readonly builtInKind: string | undefined
  readonly isCustom: boolean
  readonly subresource: string | undefined
  readonly asked: JsonObject | undefined
  readonly existing: JsonObject | null
  /** The object as it is stored, or on a refusal by validation as it would have been. */
  readonly result: JsonObject | undefined
  readonly shape: Shape | undefined
  readonly kind: string
  /** As it is after the step. */
  readonly cluster: Cluster
  /** The lines of the step's text that are about this object. */
  readonly lines: [from: number, before: number]
  #textsLeft: number
  #marks: Mark[] | undefined
  #comparison: Comparison | undefined
  #update: Comparison | undefined
  #managers: Manager[] | undefined
  #patched: JsonObject | undefined

  /** Where kubectl gave up before it looked the kind up, the hints still need its shape. */
  static async of(engine: Engine, scenario: Scenario, given: Write, playedStep: PlayedStep): Promise<Situation> {
    const { cluster } = playedStep
    const write = given.submitted === undefined ? { ...given, submitted: documentOf(scenario, given) } : given
    const [apiVersion, kind] = ['apiVersion', 'kind'].map((key) => valueAt(write.submitted, [key]))
    const isTyped = typeof apiVersion === 'string' && typeof kind === 'string'
    const resource =
      write.address?.resource ??
      (isTyped ? await cluster.catalog.find(apiVersion, kind, cluster, write.release) : undefined)
    return new Situation(engine, scenario, write, playedStep, resource)
  }

  private constructor(
    readonly engine: Engine,
    readonly scenario: Scenario,
    readonly write: Write,
    { cluster, writes }: PlayedStep,
    readonly resource: Resource | undefined,
  ) {
    const { accepted, current, attempted, existing } = write
    this.step = scenario.steps[write.step]!
    const facts = factsOf(write, this.step, cluster)
    this.manner = facts.manner
    this.builtInKind = facts.builtInKind
    this.isCustom = facts.isCustom
    this.subresource = facts.subresource
    this.asked = askedOf(write)
    this.existing = existing

    this.shape = this.resource?.shape
    this.kind = this.resource?.kind ?? 'object'
    this.cluster = cluster
    this.lines = [write.document === 0 ? 0 : write.source.line, writes[write.document + 1]?.source.line ?? Infinity]
    this.#textsLeft = Math.floor(MOST_TEXTS / writes.length)
    const isDecoded =
      attempted?.apiVersion === this.resource?.apiVersion &&
      write.trace.some(({ stage }) => stage === 'ownership' || stage === 'metadata')
    this.result = accepted
      ? (current ?? undefined)
      : isDecoded
        ? this.resource!.codec.encode(attempted as KubeObject)
        : attempted
  }

  /** The parts of the result that the user didn't write. */
  get marks(): Mark[] {
    return (this.#marks ??= marksOf({ ...this.write, accepted: true, current: this.result ?? null }))
  }

  /** From the existing object to the result, without the server's own records. */
  get update(): Comparison {
    return (this.#update ??= compareObjects(content(this.existing!), content(this.result!), this.shape))
  }

  get changes(): Difference[] {
    return this.update.differences
  }

  /** From what was submitted to the result. */
  get comparison(): Comparison {
    const { asked, result, shape } = this
    return (this.#comparison ??= asked
      ? compareObjects(content(asked), content(result!), shape)
      : { differences: [], reordered: [] })
  }

  /** What the server had to read: the submitted fields, or what a JSON patch made of the existing object. */
  get offered(): JsonObject | undefined {
    const { asked, existing, step, write } = this
    const isApplied = step.verb === 'json-patch' && step.subresource !== 'scale' && write.trace.length > 0
    if (!isApplied || !existing || !Array.isArray(write.submitted)) return asked
    return (this.#patched ??= jsonPatch(existing, write.submitted as JsonObject[]) as JsonObject)
  }

  /** Where a place of `offered` stands in the submitted text. */
  inText(path: Path): Path | undefined {
    const { asked, offered, write } = this
    return offered && !asked ? placeInPatch(write.submitted as Json[], offered, path) : path
  }

  get departures(): Departure[] {
    return departuresAmong(this.write, this.comparison.differences)
  }

  get fieldManager(): string | undefined {
    return this.write.sent[0]?.request.fieldManager ?? (this.step.fieldManager || 'kubectl-client-side-apply')
  }

  /** Where a place in the result, or in another object, stands in the submitted text, as far as it does. */
  place(path: Path, within: Json | undefined = this.result): Path {
    for (let length = path.length; length > 0 && this.asked; length--) {
      const found = counterpart(path.slice(0, length), within ?? this.asked, this.asked, this.shape)
      if (found) return found
    }
    return []
  }

  /** What the user wrote at a place of the result, or of another object. */
  written(path: Path, within: Json | undefined = this.result): Json | undefined {
    const found = counterpart(path, within, this.asked, this.shape)
    return found && valueAt(this.asked, found)
  }

  /** Where a place of the result was in the existing object. */
  formerly(path: Path): Path | undefined {
    return counterpart(path, this.result, this.existing, this.shape)
  }

  /** Of a place in the existing object. */
  owners(path: Path): Manager[] {
    return ownersAmong(
      (this.#managers ??= managersOf(this.existing)),
      elementsAt(this.existing, path, this.shape),
      true,
    )
  }

  /** The names of those who alone had written a place in the existing object, where that is neither this writer nor its creator. */
  otherWriters(path: Path): string[] {
    const names = this.owners(path).map(({ name }) => name)
    return names.some((name) => name === this.fieldManager || AUTHORS.includes(name)) ? [] : names
  }

  field(path: Path): FieldShape | undefined {
    return fieldAt(this.shape, path)
  }

  /** A value for a sentence. A Secret's stay out of hints, which end up in logs. */
  show(path: Path, value: Json | undefined): string {
    const isSecret = this.resource?.id === 'Secret' && (path[0] === 'data' || path[0] === 'stringData')
    return isSecret ? (isObject(value) ? 'some values' : 'a secret value') : shown(value)
  }

  /** Nothing once the step has used up its share of altered texts. */
  async attempt(variant: Variant): Promise<Write | undefined> {
    if (variant.step?.submitted !== undefined && this.#textsLeft-- <= 0) return undefined
    return tryVariant(this.engine, this.scenario, this.write, variant)
  }

  /** The action, if the write is accepted under it and meets the goal. */
  async offer(label: string, variant: Variant | undefined, goal: Goal = () => true): Promise<Action | undefined> {
    const write = variant && (await this.attempt(variant))
    return write?.accepted && goal(write) ? { label, ...variant } : undefined
  }

  /** The first of the verbs under which the same text works. */
  async otherVerb(verbs: Verb[], goal?: Goal): Promise<Action | undefined> {
    const isPatch = this.step.verb.endsWith('-patch')
    for (const verb of verbs) {
      if (verb === this.step.verb || verb.endsWith('-patch') !== isPatch) continue
      const action = await this.offer(`Use ${COMMANDS[verb]}`, { step: { verb } }, goal)
      if (action) return action
    }
    return undefined
  }
}

/** The managers under which people write whole manifests. */
const AUTHORS = ['kubectl-create', 'kubectl-replace', 'kubectl-client-side-apply', 'kubectl', 'before-first-apply']

export const COMMANDS: Partial<Record<Verb, string>> = {
  create: 'kubectl create',
  replace: 'kubectl replace',
  apply: 'kubectl apply',
  'server-side-apply': 'kubectl apply --server-side',
  'strategic-patch': 'kubectl patch --type=strategic',
  'merge-patch': 'kubectl patch --type=merge',
  'json-patch': 'kubectl patch --type=json',
}
