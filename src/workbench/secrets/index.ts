// Looks for Secrets in all that a scenario holds, and makes a copy of it without their values.
import type { Engine, PlayedStep } from '../../engine/engine.ts'
import { ScenarioError } from '../../releases/offered.ts'
import { VERB_TABLE, type Scenario, type Step } from '../../scenario/scenario.ts'
import { equal, isObject } from '../../values/json.ts'
import { blankedProse, blankedText, newSearch, withoutCopies, type Role } from './texts.ts'

export interface FoundSecrets {
  /** Where something looks like a Secret: `step 2`, `the cluster`. */
  places: string[]
  /** Absent if there is no value to blank. */
  blanked?: Scenario
  /** Where the blanked scenario still has a word that equals a value. */
  remaining: string[]
  /** The indexes of the steps whose verdict is another in the blanked scenario. */
  changedSteps: number[]
}

/** Any other text is prose. */
type Sort = Role | 'prose'
type Rewrite = (text: string, sort: Sort, place: string) => string

/** Their values are words of ours, which must stay as they are. */
const FIXED_KEYS =
  /^(?:verb|kubernetes|validate|expect|unknownKinds|serviceCIDRs|nodePortRange|compare|write|type|tab)$/
/** As a key of a merge patch, or at the start of a JSON patch's path. */
const WRITES_DATA = /(?<![\w/-])(?:string)?data\W?:|(?<![a-z])path\W{1,4}\/(?:string)?data\b/i

/** Rewrites every text at any depth, also under keys that we don't know. */
function rewritten<T>(value: T, rewrite: (text: string, key: string) => string, key = ''): T {
  if (typeof value === 'string') return (FIXED_KEYS.test(key) ? value : rewrite(value, key)) as T
  if (Array.isArray(value)) return value.map((item: unknown) => rewritten(item, rewrite, key)) as T
  if (!isObject(value)) return value
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, rewritten(item, rewrite, name)])) as T
}

/** `before` is the cluster that the step meets, if the scenario could be played. */
function sortOf({ verb, submitted, target }: Step, before: PlayedStep | undefined): Sort {
  const { takes } = VERB_TABLE[verb]
  if (takes === 'command') return /^\W*(?:apiVersion|kind)\W?:/m.test(submitted) ? 'manifest' : 'prose'
  if (takes === 'manifest') return 'manifest'
  const kind = (target ?? before?.lastWritten)?.kind
  if (kind?.toLowerCase() === 'secret') return 'secret'
  // After a refusal, the patch may be meant for a Secret that was never stored.
  const isTargetInDoubt = !kind || (!target && before?.writes.some(({ accepted }) => !accepted))
  return isTargetInDoubt && WRITES_DATA.test(submitted) ? 'secret' : 'patch'
}

function rewrittenStep(step: Step, place: string, before: PlayedStep | undefined, rewrite: Rewrite): Step {
  const { submitted, ...rest } = step
  const solution = { ...step, ...step.task?.solution }
  const sortAt = (key: string): Sort =>
    key === 'submitted' ? sortOf(solution, before) : key === 'desired' || key === 'edited' ? 'manifest' : 'prose'
  const others = rewritten(rest, (text, key) => rewrite(text, sortAt(key), place))
  return { ...others, submitted: rewrite(submitted, sortOf(step, before), place) }
}

function rewrittenScenario(scenario: Scenario, played: PlayedStep[], rewrite: Rewrite): Scenario {
  const { steps, ...settings } = scenario
  const placeOf = (key: string): string =>
    ({ cluster: 'the cluster', title: 'the title', desired: "Loop's second writer" })[key] ?? 'the settings'
  return {
    ...rewritten(settings, (text, key) =>
      rewrite(text, key === 'cluster' || key === 'desired' ? 'manifest' : 'prose', placeOf(key)),
    ),
    steps: steps.map((step, index) => rewrittenStep(step, `step ${index + 1}`, played[index - 1], rewrite)),
  }
}

/** A scenario that can't be played can still be shared. */
async function playIfSound(engine: Engine, scenario: Scenario): Promise<PlayedStep[]> {
  try {
    return await engine.play(scenario)
  } catch (error) {
    if (error instanceof ScenarioError) return []
    throw error
  }
}

const verdictsOf = (played: PlayedStep | undefined): unknown[] =>
  played?.writes.map(({ code, stored }) => ({ code, stored })) ?? []

/** Undefined if nothing looks like a Secret. */
export async function findSecrets(engine: Engine, scenario: Scenario): Promise<FoundSecrets | undefined> {
  const played = await playIfSound(engine, scenario)
  const search = newSearch()
  const places = new Set<string>()
  const withoutValues = rewrittenScenario(scenario, played, (text, sort, place) => {
    const { sightings } = search
    const blanked = sort === 'prose' ? blankedProse(text, search) : blankedText(text, sort, search)
    if (search.sightings > sightings) places.add(place)
    return blanked
  })
  if (places.size === 0) return undefined

  const { values } = search
  const remaining = new Set<string>()
  const blanked = rewrittenScenario(withoutValues, played, (text, sort, place) => {
    const replaced = sort === 'prose' ? values.replaceIn(text) : withoutCopies(text, values)
    if (values.occurIn(replaced)) remaining.add(place)
    return replaced
  })
  if (equal(blanked, scenario)) return { places: [...places], remaining: [], changedSteps: [] }

  const replayed = await playIfSound(engine, blanked)
  const changedSteps = [...played.keys()].filter((step) => !equal(verdictsOf(played[step]), verdictsOf(replayed[step])))
  return { places: [...places], blanked, remaining: [...remaining], changedSteps }
}
