// A scenario that is built up from bundles of documents, so that each write can be traced to its file.
import type { Origin } from '../../clients/history.ts'
import { CheckingEngine } from '../../engine/checking-engine.ts'
import type { Engine, PlayedStep } from '../../engine/engine.ts'
import type { Write } from '../../engine/write.ts'
import { DEFAULT_RELEASE, ScenarioError } from '../../releases/offered.ts'
import { takesOption, VERB_TABLE, VERBS, type Scenario, type Step, type Verb } from '../../scenario/scenario.ts'
import { Bundle, type FileDocument, type Place } from './documents.ts'
import type { CheckOptions } from './types.ts'

export type StepOptions = Omit<Step, 'submitted'>

export const APPLYING_VERBS: readonly Verb[] = VERBS.filter((verb) => VERB_TABLE[verb].applies)

const WRITE_OPTIONS = ['namespace', 'fieldManager', 'force', 'helmRelease', 'as', 'asGroups'] as const

/** Each round gets Helm past one refusal at least. What is left after so many is listed as not sent. */
const MOST_ROUNDS = 50

export function stepOptionsOf(options: CheckOptions, defaultVerb: Verb): StepOptions {
  const { verb = defaultVerb } = options
  if (!APPLYING_VERBS.includes(verb))
    throw new ScenarioError(`The verb must be one of ${APPLYING_VERBS.join(', ')}, not ${JSON.stringify(verb)}.`)
  const given = WRITE_OPTIONS.filter((option) => options[option])
  const idle = given.find((option) => !takesOption(verb, option))
  if (idle) throw new ScenarioError(`The verb ${verb} takes no ${idle}.`)
  return { verb, ...Object.fromEntries(given.map((option) => [option, options[option]])) }
}

export function settingsOf(options: CheckOptions): Omit<Scenario, 'steps'> {
  const { kubernetes = DEFAULT_RELEASE, unknownKinds = 'assume' } = options
  const { featureGates, runtimeConfig, cluster, serviceCIDRs, nodePortRange } = options
  return { kubernetes, unknownKinds, featureGates, runtimeConfig, cluster, serviceCIDRs, nodePortRange }
}

/** An engine that says which object it is at. `phase` is asked each time. */
export const engineFor = ({ onProgress }: CheckOptions, phase: () => string): Engine =>
  new CheckingEngine({
    onWrite: onProgress && (({ resource, name }) => onProgress(`${phase()}: ${resource.kind} ${name}`)),
  })

const stoppedShort = ({ untouched }: PlayedStep): boolean => untouched.some(({ reason }) => reason === 'not-sent')

const refusedIn = ({ writes }: PlayedStep): Write[] => writes.filter(({ accepted }) => !accepted)

export class Story {
  readonly scenario: Scenario
  readonly #bundles: Bundle[] = []

  constructor(
    readonly engine: Engine,
    settings: Omit<Scenario, 'steps'>,
  ) {
    this.scenario = { ...settings, steps: [] }
  }

  async add(documents: FileDocument[], options: StepOptions): Promise<PlayedStep> {
    const bundle = new Bundle(documents)
    this.#bundles.push(bundle)
    this.scenario.steps.push({ ...options, submitted: bundle.text })
    return (await this.engine.play(this.scenario)).at(-1) ?? this.engine.start(this.scenario)
  }

  /**
   * Puts into the cluster as many of the documents as can be. Where Helm stops at a refusal, the step is played anew
   * without that document. `onRefusal` hears of each while it can still be traced.
   */
  async establish(documents: FileDocument[], options: StepOptions, onRefusal: (write: Write) => void): Promise<void> {
    for (let left = documents, round = 1; left.length > 0; round++) {
      const played = await this.add(left, options)
      const refused = refusedIn(played)
      refused.forEach(onRefusal)
      if (!stoppedShort(played) && played.writes.some(({ accepted }) => accepted)) return
      if (round === MOST_ROUNDS) return
      const faulty = new Set(refused.map(({ source }) => source.document))
      left = left.filter((_, index) => !faulty.has(index))
      this.#bundles.pop()
      this.scenario.steps.pop()
    }
  }

  /** Writes the documents. Where Helm stops at a refusal, further steps write those that it didn't reach. */
  async writeAll(documents: FileDocument[], options: StepOptions): Promise<PlayedStep[]> {
    const rounds: PlayedStep[] = []
    for (let left = documents; left.length > 0 && rounds.length < MOST_ROUNDS;) {
      const played = await this.add(left, options)
      rounds.push(played)
      const reached = new Set(played.writes.filter((write) => !write.prunedFrom).map(({ source }) => source.document))
      left = left.filter((_, index) => !reached.has(index))
    }
    return rounds
  }

  placeOf({ step, source }: Origin, line = source.line): Place {
    return this.#bundles[step]?.placeOf(source.document, line) ?? { file: '', line }
  }

  /** The text of the document that an object stands in. */
  textAt({ step, source }: Origin): string {
    return this.#bundles[step]?.documents[source.document]?.document.part.text ?? ''
  }
}
