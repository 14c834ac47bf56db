// A write's errors, warnings and bad conditions, each with its places in the text.
import type { Write } from '../engine/write.ts'
import { pathOfElements } from '../explain/owners.ts'
import { errorText } from '../errors/field-error.ts'
import { valueAt, type Path } from '../values/path.ts'
import { pathsInMessage } from '../kinds/custom-resource-definition/manifest-paths.ts'
import { pathOfText, placeInText, placeOfField, restOfLine } from './places.ts'
import type { Finding, Place } from './views.ts'

/** Past this many in one write, the rest are left to kubectl's own text. */
const MOST = 200
const FIELD_IN_WARNING = /^(?:unknown|duplicate) field "(.*)"$|^([a-z]\w*[.[][^\s:]*)/
/** Server-side apply names fields with a leading dot. */
const FIELD_IN_REFUSAL = /(?<=^|\s)\.[a-z]\w*[^\s:]*/g
/** The conditions of a CRD, with the status that means trouble. */
const BAD_CONDITIONS: Record<string, string> = {
  NonStructuralSchema: 'True',
  NamesAccepted: 'False',
  KubernetesAPIApprovalPolicyConformant: 'False',
}

const known = (...places: (Place | undefined)[]): Place[] => places.filter((place) => place !== undefined)

/** Where to point when the server names no field. */
function subjectPath({ code, submitted }: Write): Path {
  const paths = code === 404 || code === 409 ? [['metadata', 'name'], ['kind']] : [['kind']]
  return paths.find((path) => valueAt(submitted, path) !== undefined) ?? []
}

function errorsOf(write: Write, text: string): Finding[] {
  const { problem, refusal, release, accepted, message } = write
  if (accepted) return []
  if (problem) {
    const { line, column } = problem
    const kind = column === undefined && write.submitted ? placeInText(write, text, subjectPath(write)) : undefined
    const place = kind ?? (line === undefined ? undefined : restOfLine(text, line, column))
    return [{ sort: 'error', message: problem.message, places: known(place) }]
  }
  if (refusal?.errors.length) {
    const distinct = new Map(refusal.errors.slice(0, MOST).map((error) => [errorText(error, release), error]))
    return [...distinct].map(([words, { path }]) => ({
      sort: 'error',
      message: words,
      places: known(placeOfField(write, text, path)),
    }))
  }
  const named = (refusal?.message.match(FIELD_IN_REFUSAL) ?? []).map((field) =>
    pathOfElements(field, write.submitted, write.address?.resource.shape),
  )
  const paths = [refusal?.paths ?? [], named, [subjectPath(write)]].find(({ length }) => length > 0)!.slice(0, MOST)
  // A request that couldn't be decoded never became an object, so its paths are the text's own.
  const place = write.code === 400 || !refusal?.paths.length ? placeInText : placeOfField
  return [
    {
      sort: 'error',
      message: refusal?.message ?? message,
      aside: refusal?.hiddenCause,
      places: known(...paths.map((path) => place(write, text, path))),
    },
  ]
}

function warningOf(write: Write, text: string, message: string): Finding {
  const [, undecoded, field] = FIELD_IN_WARNING.exec(message) ?? []
  const held = write.accepted ? write.current : (write.attempted ?? write.submitted)
  const subject = message.includes(' is deprecated in v') ? ['apiVersion'] : subjectPath(write)
  const place = field
    ? placeOfField(write, text, pathOfText(field, held))
    : placeInText(write, text, undecoded ? pathOfText(undecoded, write.submitted) : subject)
  return { sort: 'warning', message, places: known(place) }
}

function conditionsOf(write: Write, text: string): Finding[] {
  const { accepted, current, address, submitted } = write
  if (!accepted || address?.resource.kind !== 'CustomResourceDefinition') return []
  const conditions = (valueAt(current, ['status', 'conditions']) ?? []) as Record<string, string | undefined>[]
  const generation = Number(valueAt(current, ['metadata', 'generation']) ?? 0)
  return conditions
    .filter(({ type = '', status }) => status !== undefined && BAD_CONDITIONS[type] === status)
    .flatMap(({ type, status, message = '' }) =>
      message
        .replace(/^\[(.*)\]$/s, '$1')
        .split(/, (?=spec\.)/)
        .slice(0, MOST)
        .map((part): Finding => {
          const [named] = pathsInMessage(part, submitted ?? null)
          const path = named?.path ?? ['spec', type === 'NamesAccepted' ? 'names' : 'group']
          return {
            sort: 'condition',
            message: part,
            aside: `${type} is ${status}, at generation ${generation}.`,
            places: known(placeInText(write, text, path)),
          }
        }),
    )
}

const found = new WeakMap<Write, Finding[]>()

/** `text` is that of the write's step. */
export function findingsOf(write: Write, text: string): Finding[] {
  if (!found.has(write)) {
    const warnings = [...(write.notices ?? []), ...write.warnings].slice(0, MOST)
    found.set(write, [
      ...errorsOf(write, text),
      ...warnings.map((message) => warningOf(write, text, message)),
      ...conditionsOf(write, text),
    ])
  }
  return found.get(write)!
}
