// The Request view: what went over the wire, and what kubectl made its patch from.
import type { Write } from '../../engine/write.ts'
import { withoutMetadata } from '../differences.ts'
import { jsonText } from '../../values/go-text.ts'
import type { Json, JsonObject } from '../../values/json.ts'
import { valueAt, type Path } from '../../values/path.ts'
import { fieldAt } from '../field-at.ts'
import { CONTENT_TYPES, urlOf, type WriteRequest } from '../../server/request.ts'
import { printLines } from '../../yaml/print.ts'
import type { Line } from './line.ts'

export interface RequestView {
  requests: { method: string; url: string; contentType?: string; code: number; lines: Line[]; json: string }[]
  /** Why there is none. */
  unsent?: string
  /** Of client-side apply's patch. */
  inputs?: { title: string; role: string; lines: Line[] }[]
}

const DIRECTIVES: [prefix: string, label: string, reason: string][] = [
  ['$setElementOrder/', 'order', "The order that the list's items are to have, each named by its merge key."],
  ['$deleteFromPrimitiveList/', 'deletes', 'These values are taken out of the list.'],
  ['$retainKeys', 'keeps only', 'Every key here that this list lacks is removed.'],
  ['$patch', 'directive', '`delete` removes this item or map, and `replace` takes it whole without merging.'],
]

function markAt({ format, body, resource }: WriteRequest, path: Path): Line['mark'] {
  if (format !== 'strategic' && format !== 'merge') return undefined
  const key = `${path.at(-1)}`
  if (valueAt(body, path) === null)
    return { label: 'deletes', reason: 'In a patch, `null` removes the field.', tone: 'notable' }
  if (format === 'merge') return undefined
  const [, label, reason] = DIRECTIVES.find(([prefix]) => key.startsWith(prefix)) ?? []
  if (label) return { label, reason: reason! }
  if (typeof path.at(-2) !== 'number' || fieldAt(resource.shape, path.slice(0, -2))?.mergeKey !== key) return undefined
  return {
    label: 'merge key',
    reason: `The server finds the item of \`${path.at(-3)}\` to change by \`${key}\` alone.`,
    tone: 'notable',
  }
}

const plainLines = (value: Json | undefined): Line[] =>
  value === undefined ? [] : printLines(value).map(({ text }) => ({ text }))

function inputsOf({ threeWay }: Write): RequestView['inputs'] {
  const bare = (object: JsonObject): JsonObject => withoutMetadata(object, ['managedFields'])
  return (
    threeWay && [
      {
        title: 'Last applied',
        role: threeWay.lastApplied
          ? 'What it has and the submitted one lacks is deleted.'
          : 'The object has no such annotation, so the patch deletes nothing.',
        lines: plainLines(threeWay.lastApplied),
      },
      {
        title: 'Submitted',
        role: 'Where it differs from the live one, its values are sent.',
        lines: plainLines(threeWay.submitted),
      },
      { title: 'Live', role: 'What only it has is left alone.', lines: plainLines(bare(threeWay.live)) },
    ]
  )
}

function whyUnsent({ threeWay, accepted, refusedRead }: Write): string {
  if (threeWay) return 'kubectl found no difference, so it sent no write.'
  if (accepted) return 'No request: a pasted object goes straight into storage.'
  return refusedRead
    ? 'kubectl reads the object first. That failed, so it sent no write.'
    : 'kubectl gave up before sending a write.'
}

export function requestView(write: Write): RequestView {
  const requests = write.sent.map(({ request, response: { code } }) => {
    const { method, format, body } = request
    const hasBody = method !== 'DELETE' && !request.syntaxError
    const lines = hasBody ? printLines(body).map(({ text, path }) => ({ text, mark: markAt(request, path) })) : []
    return {
      method,
      url: urlOf(request),
      contentType: method === 'DELETE' ? undefined : CONTENT_TYPES[format],
      code,
      lines,
      json: jsonText(body),
    }
  })
  return { requests, unsent: requests.length === 0 ? whyUnsent(write) : undefined, inputs: inputsOf(write) }
}
