// From the provenance of a field to a line of the scenario, and to words.
import type { PlayedStep } from '../../engine/engine.ts'
import type { Write } from '../../engine/write.ts'
import { VERB_TABLE, type Scenario } from '../../scenario/scenario.ts'
import type { Path } from '../../values/path.ts'
import { locateIn } from '../../yaml/locate.ts'
import { lastWriteOf, objectKey } from '../provenance/history.ts'
import { setterAfter, type Setter } from '../provenance/setter.ts'
import { code } from '../words.ts'
import { documentsOf } from './documents.ts'
import type { Cause } from './hint.ts'

interface Story {
  scenario: Scenario
  playedStep: PlayedStep
}

export interface ObjectName {
  resourceId: string
  name: string
  namespace?: string
}

/** The line of a place in a write's text, or of the nearest part around it that is written. */
export function causeAt({ scenario }: Story, { step: index, source }: Write, place: Path = []): Cause {
  const step = scenario.steps[index]
  const text = step ? step.submitted : (scenario.cluster ?? '')
  const isCommand = step && VERB_TABLE[step.verb].takes === 'command'
  const document = place.length > 0 && !isCommand ? documentsOf(step ?? scenario, text)[source.document] : undefined
  const found = document && locateIn(document, [...source.path, ...place])
  return { step: step ? index : 'cluster', line: (found?.key ?? found?.value)?.start.line ?? source.line }
}

export const causeOf = (story: Story, setter: Setter | undefined): Cause | undefined =>
  setter && causeAt(story, setter.write, setter.by === 'text' ? setter.place : [])

/** Nothing for an object that no text of the scenario wrote. */
export function causeInObject(story: Story, object: ObjectName, path: Path): Cause | undefined {
  const last = lastWriteOf(objectKey(object.resourceId, object.name, object.namespace), story.playedStep)
  if (!last) return undefined
  const setter = path.length > 0 ? setterAfter(last, path) : undefined
  return causeOf(story, setter) ?? causeAt(story, last.write, path)
}

/** "step 1 (`kubectl create`)" */
export function stepName({ scenario }: Story, { step: index }: Write): string {
  const step = scenario.steps[index]
  if (!step) return "the scenario's cluster"
  const { command, label, client } = VERB_TABLE[step.verb]
  return client === 'storage'
    ? `the live object of step ${index + 1}`
    : `step ${index + 1} (${command ? code(command) : label})`
}

/** Says where a value of the existing object dates from. */
export function originText(story: Story, setter: Setter | undefined): string | undefined {
  if (!setter) return undefined
  const step = stepName(story, setter.write)
  const isPasted = setter.write.sent.length === 0 && !setter.write.threeWay
  if (isPasted) return `It is in ${step}.`
  if (setter.by === 'text') return `It was written in ${step}.`
  const who = {
    default: 'A default set it',
    plugin: 'An admission plugin set it',
    policy: 'An admission policy set it',
    server: 'The server set it',
  }
  return `${who[setter.by]} in ${step}.`
}
