// A write's errors, warnings and bad conditions, each with its places in the text.
import type { Write } from '../engine/write.ts'
import { errorText } from '../errors/field-error.ts'
import type { Refusal } from '../errors/refusal.ts'
import { pathOfElements } from '../explain/owners.ts'
import { pathsInMessage } from '../kinds/custom-resource-definition/manifest-paths.ts'
import { valueAt, type Path } from '../values/path.ts'
import type { Problem } from '../yaml/documents.ts'
import { badConditionsOf } from './bad-conditions.ts'
import { withoutDumps } from './dumps.ts'
import { placesInExpression } from './expression-places.ts'
import { pathOfText, placeInText, placeOfField, placeOfUnknownField, restOfLine } from './places.ts'
import { placesReadByPolicy } from './policy-places.ts'
import type { Finding, Place } from './views.ts'

/** Past this many in one write, the rest are left to kubectl's own text. */
const MOST = 200
const MOST_UNDERLINED = 500
const UNDECODED_FIELD = /^(unknown|duplicate) field "(.*)"$/
const LEADING_FIELD = /^[a-z]\w*[.[][^\s:]*/
/** Server-side apply names fields with a leading dot. */
const FIELD_IN_REFUSAL = /(?<=^|\s)\.[a-z]\w*[^\s:]*/g

const known = (...places: (Place | undefined)[]): Place[] => places.filter((place) => place !== undefined)

/** Where to point when the server names no field. */
function subjectPath({ code, submitted }: Write): Path {
  const paths = code === 404 || code === 409 ? [['metadata', 'name'], ['kind']] : [['kind']]
  return paths.find((path) => valueAt(submitted, path) !== undefined) ?? []
}

function clientError(write: Write, text: string, { message, line, column }: Problem): Finding {
  const kind = column === undefined && write.submitted ? placeInText(write, text, subjectPath(write)) : undefined
  const place = kind ?? (line === undefined || write.prunedFrom ? undefined : restOfLine(text, line, column))
  return { sort: 'error', message, places: known(place) }
}

function fieldErrors(write: Write, text: string, { errors, paths }: Refusal): Finding[] {
  const distinct = new Map(errors.slice(0, MOST).map((error) => [errorText(error, write.release), error]))
  return [...distinct].map(([message, { field, path, detail }]) => {
    const inExpression = placesInExpression(write, text, path, detail)
    if (inExpression.length > 0) return { sort: 'error', message, places: inExpression }
    // The server blames the whole patch for a result that it can't decode. The refusal knows the fields.
    const blamed = field === 'patch' && paths.length > 0 ? paths.slice(0, MOST) : [path]
    return { sort: 'error', message, places: known(...blamed.map((one) => placeOfField(write, text, one))) }
  })
}

/** For a refusal that is one sentence, and no list of fields. */
function placesOfRefusal(write: Write, text: string): Place[] {
  const { refusal, code, submitted, address } = write
  const read = refusal ? placesReadByPolicy(write, text, refusal.message) : []
  if (read.length > 0) return read
  if (refusal?.paths.length) {
    // A request that couldn't be decoded never became an object, so its paths are the text's own.
    const placeOf = code === 400 ? placeInText : placeOfField
    return known(...refusal.paths.slice(0, MOST).map((path) => placeOf(write, text, path)))
  }
  const named = refusal?.message.match(FIELD_IN_REFUSAL)?.slice(0, MOST)
  const paths = named?.map((field) => pathOfElements(field, submitted, address?.resource.shape))
  return known(...(paths ?? [subjectPath(write)]).map((path) => placeInText(write, text, path)))
}

function errorsOf(write: Write, text: string): Finding[] {
  const { problem, refusal, accepted } = write
  if (accepted) return []
  if (problem) return [clientError(write, text, problem)]
  if (refusal?.errors.length) return fieldErrors(write, text, refusal)
  const message = refusal?.message ?? write.message
  return [{ sort: 'error', message, aside: refusal?.hiddenCause, places: placesOfRefusal(write, text) }]
}

function placeOfWarning(write: Write, text: string, message: string): Place | undefined {
  const [read] = placesReadByPolicy(write, text, message)
  if (read) return read
  const [, fault, undecoded] = UNDECODED_FIELD.exec(message) ?? []
  if (undecoded && fault === 'unknown') return placeOfUnknownField(write, text, undecoded)
  if (undecoded) return placeInText(write, text, pathOfText(undecoded, write.submitted))
  const [field] = LEADING_FIELD.exec(message) ?? []
  const held = write.accepted ? write.current : (write.attempted ?? write.submitted)
  if (field) return placeOfField(write, text, pathOfText(field, held))
  return placeInText(write, text, message.includes(' is deprecated in v') ? ['apiVersion'] : subjectPath(write))
}

function conditionsOf(write: Write, text: string): Finding[] {
  const { current, submitted } = write
  const generation = Number(valueAt(current, ['metadata', 'generation']) ?? 0)
  return badConditionsOf(write).flatMap(({ type, status, message }) => {
    const parts = message.replace(/^\[(.*)\]$/s, '$1').split(/, (?=spec\.)/)
    return parts.slice(0, MOST).map((part): Finding => {
      const [named] = pathsInMessage(part, submitted ?? null)
      const path = named?.path ?? ['spec', type === 'NamesAccepted' ? 'names' : 'group']
      return {
        sort: 'condition',
        message: part,
        aside: `${type} is ${status}, at generation ${generation}.`,
        places: known(placeInText(write, text, path)),
      }
    })
  })
}

const found = new WeakMap<Write, Finding[]>()

/** `text` is that of the write's step. */
export function findingsOf(write: Write, text: string): Finding[] {
  const remembered = found.get(write)
  if (remembered) return remembered
  const warnings = [...(write.notices ?? []), ...write.warnings]
    .slice(0, MOST)
    .map((message): Finding => ({ sort: 'warning', message, places: known(placeOfWarning(write, text, message)) }))
  const findings = [...errorsOf(write, text), ...warnings, ...conditionsOf(write, text)]
  found.set(write, findings)
  return findings
}

/** For an editor, whose tooltip can't fold a dump. */
export function underlinedIn(writes: Write[], text: string): Finding[] {
  const findings: Finding[] = []
  for (const write of writes) if (findings.length < MOST_UNDERLINED) findings.push(...findingsOf(write, text))
  return findings.map((finding) => ({ ...finding, message: withoutDumps(finding.message) }))
}
