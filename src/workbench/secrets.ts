// A scenario with the values of its Secrets blanked, for sharing.
import { jsonText } from '../values/go-text.ts'
import { clone, equal, isObject, put, type Json } from '../values/json.ts'
import { valueAt } from '../values/path.ts'
import { isPatchVerb, type Scenario } from '../scenario/scenario.ts'
import { readDocuments, readYaml } from '../yaml/documents.ts'
import { printYaml } from '../yaml/print.ts'
import { joinDocuments } from './documents.ts'

const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration'
/** Generous, as it is for texts that don't parse. */
const NAMES_A_SECRET = /kind\W{1,6}secret(?:list)?\b/i
const LEFT_OUT = "# A Secret that couldn't be read was left out here.\n"

function emptied(value: Json): Json {
  if (Array.isArray(value)) return value.map(emptied)
  if (!isObject(value)) return value === null ? null : ''
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, emptied(item ?? null)]))
}

/** Changes a Secret, or a patch of one, in place. The annotation of kubectl apply holds the values a second time. */
function blank(secret: Json | undefined): void {
  if (!isObject(secret)) return
  for (const key of Object.keys(secret))
    if (/data$/i.test(key) && key !== 'metadata') put(secret, key, emptied(secret[key]!))
  const annotations = valueAt(secret, ['metadata', 'annotations'])
  if (!isObject(annotations) || typeof annotations[LAST_APPLIED] !== 'string') return
  const read = readYaml(annotations[LAST_APPLIED])
  const applied = 'value' in read && isObject(read.value) ? clone(read.value) : {}
  blank(applied)
  if (!('value' in read && equal(applied, read.value))) annotations[LAST_APPLIED] = `${jsonText(applied)}\n`
}

function blankSecretsIn(value: Json | undefined): void {
  if (Array.isArray(value)) return value.forEach(blankSecretsIn)
  if (!isObject(value)) return
  const kind = typeof value.kind === 'string' ? value.kind.toLowerCase() : ''
  if (kind === 'secret') return blank(value)
  if (kind === 'secretlist' && Array.isArray(value.items)) return value.items.forEach(blank)
  Object.values(value).forEach(blankSecretsIn)
}

function blankPatch(patch: Json): void {
  if (!Array.isArray(patch)) return blank(patch)
  for (const operation of patch)
    if (isObject(operation) && operation.value !== undefined) operation.value = emptied(operation.value)
}

/** A document that changes is printed anew, so its comments go too. */
function blankedText(text: string, isPatchOfSecret: boolean): string {
  const documents = readDocuments(text)
  const texts = documents.map((document) => {
    const written = document.part.text
    if ('problem' in document) return isPatchOfSecret || NAMES_A_SECRET.test(written) ? LEFT_OUT : written
    const value = clone(document.value)
    if (isPatchOfSecret) blankPatch(value)
    blankSecretsIn(value)
    return equal(value, document.value) ? written : printYaml(value)
  })
  return texts.every((one, at) => one === documents[at]!.part.text) ? text : joinDocuments(texts)
}

/** Nothing if there is no value to blank. A patch with no target counts as a Secret's if it follows one. */
export function withoutSecrets(scenario: Scenario): Scenario | undefined {
  let followsSecret = false
  const steps = scenario.steps.map((step) => {
    const isPatch = isPatchVerb(step.verb)
    const isOfSecret = isPatch && (step.target ? step.target.kind === 'Secret' : followsSecret)
    followsSecret ||= isOfSecret || NAMES_A_SECRET.test(step.submitted)
    return { ...step, submitted: blankedText(step.submitted, isOfSecret) }
  })
  const rival = scenario.loop?.rival
  const loop =
    isObject(rival) && typeof rival.desired === 'string'
      ? { ...scenario.loop, rival: { ...rival, desired: blankedText(rival.desired, false) } }
      : scenario.loop
  const blanked = { ...scenario, steps, ...(loop && { loop }) }
  return equal(blanked, scenario) ? undefined : blanked
}
