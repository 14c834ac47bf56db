// Hides a Secret's values in a diff, as `kubectl diff` does.
import { LAST_APPLIED, own, textsAt, withMetadata, type JsonObject } from '../workbench/cli-entry.ts'

export const MASK = '***'
/** A shorter value turns up in other texts by chance. */
const SHORTEST_COPY = 4

type Texts = Record<string, string>

export const isSecret = (object: JsonObject | null): boolean => object?.apiVersion === 'v1' && object.kind === 'Secret'

/** A value that differs from the other side's is marked, so that its line still shows as changed. */
function masked(texts: Texts, others: Texts, side: string, isHidden: (key: string) => boolean): Texts {
  const shown = (key: string, value: string): string =>
    !isHidden(key) ? value : (own(others, key) ?? value) === value ? MASK : `${MASK} (${side})`
  return Object.fromEntries(Object.entries(texts).map(([key, value]) => [key, shown(key, value)]))
}

/** Each value, in base64 and as plain text. */
const spellingsIn = (secret: JsonObject | null): string[] =>
  [
    ...Object.values(textsAt(secret, 'data')).flatMap((value) => [
      value,
      Buffer.from(String(value), 'base64').toString(),
    ]),
    ...Object.values(textsAt(secret, 'stringData')).map(String),
  ].filter((text) => text.length >= SHORTEST_COPY)

/** `other` is the same object on the diff's other side. An annotation that holds a copy of a value is hidden too. */
export function withoutSecrets(
  object: JsonObject | null,
  other: JsonObject | null,
  side: 'before' | 'after',
): JsonObject | null {
  if (!object || !isSecret(object)) return object
  const hidden = { ...object }
  for (const field of ['data', 'stringData'])
    if (object[field]) hidden[field] = masked(textsAt(object, field), textsAt(other, field), side, () => true)
  const annotations = textsAt(object, 'metadata', 'annotations')
  if (Object.keys(annotations).length === 0) return hidden
  const otherAnnotations = textsAt(other, 'metadata', 'annotations')
  const spellings = [...spellingsIn(object), ...spellingsIn(other)]
  const holdsCopy = (key: string): boolean =>
    key === LAST_APPLIED ||
    [annotations, otherAnnotations].some((texts) => spellings.some((text) => own(texts, key)?.includes(text)))
  return withMetadata(hidden, { annotations: masked(annotations, otherAnnotations, side, holdsCopy) })
}
