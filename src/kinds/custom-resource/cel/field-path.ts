// A rule's `fieldPath`: `.a.b` or `['a.b']`, through properties and the keys of maps.
import { own } from '../../../values/json.ts'
import { valueSchema, type Schema } from '../schema.ts'

export interface PathStep {
  name: string
  isKey: boolean
}

const STEP = /\.([^.[\]]+|[.[\]])|\['((?:\\[abfnrtv'\\]|[^'\\])*)'\]/gy
const ESCAPED: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }

/** Nothing if it is malformed or leads nowhere in the schema. */
export function readFieldPath(text: string, root: Schema): PathStep[] | undefined {
  const steps: PathStep[] = []
  let schema: Schema | undefined = root
  let length = 0
  for (const [written, plain, quoted = ''] of text.matchAll(STEP)) {
    const name = plain ?? quoted.replace(/\\(.)/g, (_, character: string) => ESCAPED[character] ?? character)
    steps.push({ name, isKey: !schema.properties })
    schema = schema.properties ? own(schema.properties, name) : valueSchema(schema)
    if (!schema) return undefined
    length += written.length
  }
  return length === text.length ? steps : undefined
}
