// Arguments and flag values of the form `KEY=VALUE`.
import type { Labels } from '../../../checks/labels.ts'
import { readLabelSelector } from '../../../checks/selector-syntax.ts'
import type { Requirement, Selector } from '../../../checks/selector.ts'
import { Release } from '../../../releases/release.ts'
import { quote } from '../../../values/go-text.ts'
import { readInteger } from '../../../values/integer.ts'
import { readQuantity } from '../../../values/quantity.ts'
import { CommandError } from './failure.ts'

/** kubectl checks names by its own release's rules, whatever the server's is. */
export const KUBECTL_RELEASE = new Release('1.34')

/** At the first `=`. Nothing without one, or without a key. */
export function splitPair(text: string): { key: string; value: string } | undefined {
  const at = text.indexOf('=')
  return at > 0 ? { key: text.slice(0, at), value: text.slice(at + 1) } : undefined
}

const isChange = (word: string): boolean => splitPair(word) !== undefined || (word.endsWith('-') && word !== '-')

/** The words that name objects, and the `KEY=VALUE` and `KEY-` after them. `misplaced` words a name among the latter. */
export function objectsAndChanges(
  args: string[],
  misplaced: (word: string) => string,
): { objects: string[]; changes: string[] } {
  const first = args.findIndex(isChange)
  const changes = first === -1 ? [] : args.slice(first)
  const stray = changes.find((word) => !isChange(word))
  if (stray !== undefined) throw new CommandError(misplaced(stray))
  return { objects: args.slice(0, args.length - changes.length), changes }
}

/** `a=b,c=d` */
export function readLabels(text: string): Labels {
  return Object.fromEntries(
    text.split(',').map((part) => {
      const [key, value, extra] = part.split('=')
      if (value === undefined || extra !== undefined) throw new CommandError(`unexpected label spec: ${part}`)
      if (!key) throw new CommandError('unexpected empty label key')
      return [key, value]
    }),
  )
}

export function quantityOf(text: string): string {
  const quantity = readQuantity(text)
  if ('problem' in quantity) throw new CommandError(quantity.problem)
  return quantity.text
}

/** `cpu=1,memory=1Gi` */
export function readAmounts(text: string | undefined): Record<string, string> {
  return Object.fromEntries(
    (text ? text.split(',') : []).map((part) => {
      const [name = '', amount, extra] = part.split('=')
      if (amount === undefined || extra !== undefined)
        throw new CommandError(`Invalid argument syntax ${part}, expected <resource>=<value>`)
      return [name, quantityOf(amount)]
    }),
  )
}

/** kubectl cuts a number down to the 32 bits of its field. */
export function integerOf(text: string): number {
  const value = readInteger(text)
  if (typeof value !== 'bigint') throw new CommandError(value.problem)
  return Number(BigInt.asIntN(32, value))
}

export const integerOrText = (text: string): number | string => (/^[+-]?\d{1,18}$/.test(text) ? integerOf(text) : text)

const SET_OPERATORS: Record<string, string> = { in: 'In', notin: 'NotIn', exists: 'Exists', '!': 'DoesNotExist' }

/** A typed selector as an object holds it. */
export function readSelector(text: string): Required<Selector> {
  const terms = readLabelSelector(text, KUBECTL_RELEASE)
  if ('problem' in terms) throw new CommandError(`couldn't parse the selector string "${text}": ${terms.problem}`)
  const equalities: [string, string][] = []
  const matchExpressions: Requirement[] = []
  for (const { key, operator, values } of terms) {
    const named = SET_OPERATORS[operator]
    if (operator === '=' || operator === '==') equalities.push([key, [...values].join()])
    else if (named) matchExpressions.push({ key, operator: named, values: [...values] })
    else if (operator === '!=') throw new CommandError(`${quote(operator)} is not a valid label selector operator`)
    else throw new CommandError(`${quote(operator === '>' ? 'gt' : 'lt')} isn't supported in label selectors`)
  }
  return { matchLabels: Object.fromEntries(equalities), matchExpressions }
}
