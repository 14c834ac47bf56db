// What may stand at a place inside a CEL expression of a policy or a webhook.
import type { FieldShape, Shape } from '../../../schema/shape.ts'
import type { Cluster } from '../../../server/cluster.ts'
import type { JsonObject } from '../../../values/json.ts'
import type { Path } from '../../../values/path.ts'
import type { Range } from '../../../yaml/positions.ts'
import { infoOf, typeText, type FieldInfo } from '../field-info.ts'
import { CHAIN, itemsOf, scopeAt, shapesOfChain, type Scope } from './scope.ts'
import { FUNCTIONS, methodsOf, OR_VALUE, VARIABLE_DESCRIPTIONS } from './vocabulary.ts'

export interface Word {
  /** The name under the cursor, as far as it is typed. */
  text: string
  range: Range
  choices: FieldInfo[]
}

/** Keeps the patterns quick in a very long expression. */
const LOOK_BACK = 2000
const ENDS_IN_CHAIN = new RegExp(String.raw`(?<![\w.])(${CHAIN})\s*\.\??$`)

/** The expression's own text before a place, without its strings. Nothing inside a string or a comment. */
function codeBefore(text: string): string | undefined {
  const key = [...text.matchAll(/xpression["']?\s*:\s*(?:[|>].*|(["']))?/g)].at(-1)
  const written = key ? text.slice(key.index + key[0].length) : text
  const source =
    key?.[1] === '"' ? written.replaceAll('\\"', '"') : key?.[1] === "'" ? written.replaceAll("''", "'") : written
  const code = source.replace(/'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|\/\/.*\n/g, '0')
  return /["']|\/\//.test(code) ? undefined : code.slice(-LOOK_BACK)
}

/** The type whose braces are open here, if the name of a field comes next. */
function openInitialiser(code: string): string | undefined {
  if (!/[{,]\s*\??$/.test(code)) return undefined
  let depth = 0
  for (let at = code.length - 1; at >= 0; at--) {
    const character = code.charAt(at)
    if (')]}'.includes(character)) depth++
    else if ('([{'.includes(character) && depth-- === 0)
      return character === '{' ? /(?<![\w.])(Object[\w.]*|JSONPatch)\s*$/.exec(code.slice(0, at))?.[1] : undefined
  }
  return undefined
}

function readingFacts(holder: Shape, { shape, pointer, always }: FieldShape): string[] {
  const isBuiltIn = holder.form === 'object' && holder.group
  const isStruct = shape.form === 'object' && !shape.values
  const isKeptWhenZero = shape.form === 'scalar' && (shape.type === 'quantity' || shape.type === 'int-or-string')
  if (!isBuiltIn || pointer || always || isStruct || isKeptWhenZero) return []
  const empty = shape.form === 'scalar' && shape.type === 'bool' ? 'false' : 'empty'
  return [`Absent when it is ${empty}, so guard it with \`has()\` or \`.?\`.`]
}

function buildingFacts(_holder: Shape, { shape }: FieldShape): string[] {
  const isAtomic = shape.form === 'list' ? shape.listType === 'atomic' : shape.form === 'object' && shape.atomic
  return isAtomic ? ['Atomic: an apply configuration may not set it.'] : []
}

function fieldsOf(holders: Shape[], factsOf: typeof readingFacts): FieldInfo[] {
  return holders.flatMap((holder) =>
    [...(holder.form === 'object' ? holder.fields : [])].map(([name, field]) => {
      const info = infoOf(holder, name, field)
      return { ...info, facts: [...info.facts, ...factsOf(holder, field)] }
    }),
  )
}

function namesIn(scope: Scope): FieldInfo[] {
  return [...scope].map(([name, shapes]) => ({
    name,
    type: [...new Set(shapes.map(typeText))].join(' or ') || 'any',
    form: 'any',
    required: false,
    facts: Object.hasOwn(VARIABLE_DESCRIPTIONS, name) ? [VARIABLE_DESCRIPTIONS[name] ?? ''] : [],
  }))
}

function choicesAfter(code: string, scope: Scope): FieldInfo[] {
  const initialiser = openInitialiser(code)
  if (initialiser) return fieldsOf(itemsOf(shapesOfChain(initialiser, scope)), buildingFacts)
  if (!/\.\??$/.test(code)) return [...namesIn(scope), ...FUNCTIONS]
  const chain = ENDS_IN_CHAIN.exec(code)?.[1] ?? ''
  const shapes = shapesOfChain(chain, scope)
  if (/^Object\b/.test(chain)) return fieldsOf(itemsOf(shapes), buildingFacts)
  const isOptional = chain.lastIndexOf('?') > chain.lastIndexOf('.orValue(')
  return [...fieldsOf(shapes, readingFacts), ...(isOptional ? OR_VALUE : shapes.flatMap(methodsOf))]
}

/** `path` is that of the expression in `manifest`, which is absent while its text doesn't parse. */
export async function wordAt(
  { text, line, column }: { text: string; line: number; column: number },
  path: Path,
  manifest: JsonObject | undefined,
  cluster: Cluster,
): Promise<Word | undefined> {
  const lines = text.split(/\r?\n/)
  const own = lines[line - 1] ?? ''
  let start = column - 1
  while (/\w/.test(own.charAt(start - 1))) start--
  const word = /^\w*/.exec(own.slice(start))?.[0] ?? ''
  const code = codeBefore([...lines.slice(0, line - 1), own.slice(0, start)].join('\n'))
  if (code === undefined || /^\d/.test(word)) return undefined
  const choices = choicesAfter(code, await scopeAt(manifest, path, code, cluster))
  return {
    text: word,
    range: { start: { line, column: start + 1 }, end: { line, column: start + 1 + word.length } },
    choices: choices.filter(({ name }, index) => choices.findIndex((other) => other.name === name) === index),
  }
}
