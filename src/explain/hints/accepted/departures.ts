// An accepted write whose result isn't what was written: values that were ignored, rewritten or read otherwise.
import { equal, isNumber, type Json } from '../../../values/json.ts'
import { startsWith, valueAt, type Path } from '../../../values/path.ts'
import { readQuantity } from '../../../values/quantity.ts'
import { shapeAt } from '../../../schema/shape.ts'
import { isBlank, isMerged, lastRuleAt } from '../../asked.ts'
import { counterpart, parts } from '../../differences.ts'
import { departuresOf, type Departure } from '../../effect.ts'
import { agree, code, listed, named, shown } from '../../words.ts'
import { grouped, hint, verbWorks } from '../advice.ts'
import { schemaAt } from '../definition.ts'
import type { Hint } from '../hint.ts'
import { mended, rewrite, spelling } from '../mend.ts'
import type { Situation } from '../situation.ts'
import { mayBeMisread } from '../text-signs.ts'

const isQuantity = ({ shape }: Situation, path: Path): boolean => {
  const found = shapeAt(shape, path)
  return found?.form === 'scalar' && found.type === 'quantity'
}

function isRounded({ asked, got }: Departure): boolean {
  const [one, other] = [asked, got].map((text) => readQuantity(`${text as string}`))
  return 'nanos' in one! && 'nanos' in other! && one.nanos < other.nanos
}

async function quantityHint(situation: Situation, group: Departure[]): Promise<Hint> {
  const edits = group.map(({ path, got }) => rewrite(situation, path, JSON.stringify(got)))
  const action = await situation.offer(`Write ${agree(group, 'it', 'them')} as stored`, mended(situation, edits))
  return hint(
    group[0]!.path,
    [
      `The server stores a quantity in its shortest form${group.some(isRounded) ? ', rounded up to a thousandth' : ''}: ${listed(group.map(({ asked, got }) => `${shown(asked)} as ${shown(got)}`))}.`,
      'A tool that compares the text will see a difference for ever.',
    ],
    action,
  )
}

async function ignoredHint(situation: Situation, group: Departure[]): Promise<Hint> {
  const { step, write, kind } = situation
  const [{ path, asked, got, reason }] = group as [Departure]
  const names = listed(group.map((one) => named(one.path)))
  const lands = (other: typeof write): boolean =>
    !departuresOf(other).some((one) => startsWith(one.path, path) || startsWith(path, one.path))
  const gate = /feature gate (\w+) is off/.exec(reason)?.[1]
  if (gate) {
    const action = await situation.offer(`Turn ${gate} on`, { featureGates: { [gate]: true } }, lands)
    return hint(
      path,
      [
        `${names} ${agree(group, 'was', 'were')} dropped without a word, because the feature gate ${code(gate)} is off.`,
      ],
      action,
    )
  }
  if (path[0] === 'status' && !step.subresource && situation.resource!.subresources.includes('status')) {
    const action =
      write.existing && step.verb !== 'apply'
        ? await situation.offer('Write to the status subresource', { step: { subresource: 'status' } }, lands)
        : undefined
    return hint(
      ['status'],
      [
        `The \`status\` was ignored: a write to the ${kind} itself never changes it. Its controller reports it through the \`status\` subresource.`,
      ],
      action,
    )
  }
  if (step.subresource && lastRuleAt(write, path)?.stage === 'preparation' && path[0] !== step.subresource)
    return hint(path, [
      `${names} ${agree(group, 'was', 'were')} ignored: a write to the ${code(step.subresource)} subresource changes nothing else.`,
    ])
  const what =
    got === undefined || group.length > 1 || situation.show(path, got) === situation.show(path, asked)
      ? `${names} ${agree(group, "isn't", "aren't")} stored as written.`
      : `${named(path)} is ${situation.show(path, got)}, not ${situation.show(path, asked)}.`
  return hint(path, [what, reason, isBlank(asked) && got !== undefined && 'An empty value counts as none here.'])
}

export async function departureHints(situation: Situation): Promise<Hint[]> {
  const { write, asked, result, shape, existing } = situation
  const found = situation.departures.filter(({ path, asked: value, reason }) => {
    const isRuled = lastRuleAt(write, counterpart(path, asked, result, shape) ?? []) !== undefined
    // A status that merely lags behind the live one is no wish of the writer's.
    const isEcho = path[0] === 'status' && (isBlank(value) || equal(valueAt(existing, path), value))
    return isRuled && !isEcho && !reason.includes('no such field')
  })
  const quantities = found.filter(
    ({ path, got }) =>
      got !== undefined && isQuantity(situation, path) && path[0] !== 'status' && !situation.step.subresource,
  )
  const hints = quantities.length > 0 ? [await quantityHint(situation, quantities)] : []
  for (const group of grouped(
    found.filter((one) => !quantities.includes(one)),
    ({ path, reason }) => (path[0] === 'status' ? 'status' : reason),
  ))
    hints.push(await ignoredHint(situation, group))
  return hints
}

const holdsNull = (value: Json | undefined): boolean =>
  value === null || (typeof value === 'object' && Object.values(value).some(holdsNull))

/** A null that turned into a value, or that a custom resource didn't keep. */
export async function nullHints(situation: Situation): Promise<Hint[]> {
  const { asked, result, shape, resource, write, step } = situation
  const hints: Hint[] = []
  for (const [path, value] of holdsNull(asked) ? parts(asked) : []) {
    if (value !== null || path[0] === 'status' || path.at(-1) === 'creationTimestamp' || hints.length > 2) continue
    const got = valueAt(result, counterpart(path, asked, result, shape) ?? [-1])
    const schema = schemaAt(situation, path)
    const parent = shapeAt(shape, path.slice(0, -1))
    if (got === '' || got === '0' || (got !== undefined && got !== null && typeof path.at(-1) === 'number')) {
      if (parent?.form === 'object' && !parent.values) continue
      hints.push(
        hint(path, [
          `${named(path)} has no value, which YAML reads as \`null\`, and the server stores that as ${shown(got)}.`,
          'Leave it out if you mean none.',
        ]),
      )
    } else if (resource!.custom && schema && got === undefined && !step.verb.endsWith('-patch')) {
      const action = schema.nullable
        ? await situation.otherVerb(['server-side-apply', 'replace'], ({ current }) => valueAt(current, path) === null)
        : undefined
      const why = schema.nullable
        ? "The field is `nullable`, but in kubectl's patch a null means delete."
        : 'The server drops a null before it validates, unless the CRD marks the field `nullable: true`.'
      hints.push(
        hint(path, [`The \`null\` at ${named(path)} wasn't stored.`, why, verbWorks(action, 'stores it')], action),
      )
    } else if (
      (!situation.existing || valueAt(write.threeWay?.lastApplied, path)) &&
      got === undefined &&
      path.length === 2 &&
      /^(data|stringData)$/.test(`${path[0]}`)
    )
      hints.push(
        hint(path, [
          `${named(path)} has no value, which YAML reads as \`null\`, so the key isn't stored. Write \`""\` for an empty one.`,
        ]),
      )
    else if (isMerged(write) && got !== undefined && got !== null && !isBlank(got))
      hints.push(
        hint(path, [
          `\`null\` didn't remove ${named(path)} for good: it is ${situation.show(path, got)}.`,
          lastRuleAt(write, path)?.reason,
        ]),
      )
  }
  return hints
}

const USUAL_MODES = /^[4-7][0-7]{2}$/
/** What the usual file modes come to in decimal. */
const DECIMAL_MODES = [0o644, 0o640, 0o660, 0o664, 0o666, 0o700, 0o744, 0o750, 0o755, 0o770, 0o775, 0o777]

const BOOLEAN_WORD = /^(y|n|yes|no|on|off)$/i
/** Values that change without a word where no type is declared: `no`, `1.10`. */
const LOOSE_WORDS = /[:,[-] *(y|n|yes|no|on|off|\d+\.\d*0) *([,}\]#]|$)/im

/** Words that YAML read as something else, in places where the server took that. */
export async function readingHints(situation: Situation): Promise<Hint[]> {
  const { submitted } = situation.step
  const isLoose = situation.resource!.custom || situation.kind === 'CustomResourceDefinition'
  const isSuspect = mayBeMisread(submitted) || (isLoose && LOOSE_WORDS.test(submitted))
  const hints: Hint[] = []
  for (const [path, value] of isSuspect ? parts(situation.asked) : []) {
    const key = path.at(-1)
    if (hints.length > 2) break
    const typedKey = key === 'true' || key === 'false' ? spelling(situation, path, 'key') : undefined
    if (typedKey && BOOLEAN_WORD.test(typedKey)) {
      const action = await situation.offer(
        'Quote the key',
        mended(situation, [rewrite(situation, path, `"${typedKey}"`, 'key')]),
      )
      hints.push(
        hint(
          path,
          [
            `YAML reads ${code(typedKey)} as a boolean even as a key, so it was stored as ${code(`"${key}"`)}. Put it in quotes.`,
          ],
          action,
        ),
      )
    }
    const isUntyped = (typeof value === 'boolean' || isNumber(value)) && shapeAt(situation.shape, path)?.form === 'any'
    const word = (isUntyped && spelling(situation, path)) || ''
    if (BOOLEAN_WORD.test(word) || /^\d+\.\d*0$/.test(word)) {
      const action = await situation.offer(
        'Put it in quotes',
        mended(situation, [rewrite(situation, path, `"${word}"`)]),
      )
      hints.push(
        hint(
          path,
          [
            `Without quotes YAML reads ${code(word)} as ${shown(value)}, and that is what ${named(path)} holds. If you mean text, put it in quotes.`,
          ],
          action,
        ),
      )
    }
    if (!isNumber(value) || path.includes('openAPIV3Schema')) continue
    const [typed = '', isMode] = [spelling(situation, path), key === 'mode' || key === 'defaultMode']
    if (isMode && USUAL_MODES.test(typed) && !DECIMAL_MODES.includes(Number(value)) && !situation.resource!.custom)
      hints.push(
        hint(path, [
          `Without a leading zero ${code(typed)} is decimal, which is the file mode ${code(`0${value.toString(8)}`)}. For ${code(`0${typed}`)} write that, or ${code(parseInt(typed, 8))}.`,
        ]),
      )
    else if (!isMode && /^0\d+$/.test(typed) && Number(typed) !== Number(value))
      hints.push(
        hint(path, [`With its leading zero ${code(typed)} is octal in YAML, so it was stored as ${shown(value)}.`]),
      )
  }
  return hints
}
