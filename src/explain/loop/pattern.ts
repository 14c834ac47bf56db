// Places in a manifest, named so that they hold while list items move.
import type { Json } from '../../values/json.ts'
import { valueAt, type Path } from '../../values/path.ts'
import { ScenarioError } from '../../releases/offered.ts'
import { childShape, type Shape } from '../../schema/shape.ts'
import { pairItems, withValue } from '../differences.ts'
import type { Pattern } from './settings.ts'

type ItemTest = (item: Json, index: number) => boolean
type Selector = string | ItemTest

function selectorOf(bracketed: string): Selector {
  if (bracketed === '*') return () => true
  if (/^\d+$/.test(bracketed)) return (_, index) => index === Number(bracketed)
  const [, key, value = ''] = /^([^=]+)=(.*)$/.exec(bracketed) ?? []
  if (key === undefined) return bracketed
  return (item) => {
    const found = valueAt(item, [key])
    return typeof found !== 'object' && `${found}` === value.replace(/^"(.*)"$/, '$1')
  }
}

function selectorsOf(pattern: Pattern): Selector[] {
  if (Array.isArray(pattern)) return pattern.map((step) => (typeof step === 'number' ? selectorOf(`${step}`) : step))
  const steps = [...pattern.trim().matchAll(/\[([^\]]+)\]|\.?([^.[\]]+)/gy)]
  if (steps.length === 0 || steps.map(([whole]) => whole).join('') !== pattern.trim())
    throw new ScenarioError(`"${pattern}" isn't a path. Write one like spec.containers[name=app].env[0].value.`)
  return steps.map(([, bracketed = '', key]) => key ?? selectorOf(bracketed))
}

/** The pattern for a path, with items picked by name where they have one. */
export function patternAt(root: Json, path: Path): string {
  const steps = path.map((step, at) => {
    if (typeof step === 'string') return /^[\w-]+$/.test(step) ? `.${step}` : `[${step}]`
    const name = valueAt(root, [...path.slice(0, at + 1), 'name'])
    return typeof name === 'string' && /^[^\]]+$/.test(name) ? `[name=${name}]` : `[${step}]`
  })
  return steps.join('').replace(/^\./, '')
}

type Choose = (wanted: Json | undefined, live: Json | undefined, path: Path) => Json | undefined

/** A copy of `wanted` in which `choose` has decided each place that the pattern names. */
export function chooseAt(
  pattern: Pattern,
  wanted: Json | undefined,
  live: Json,
  root: Shape,
  choose: Choose,
): Json | undefined {
  const selectors = selectorsOf(pattern)
  const visit = (ours: Json | undefined, theirs: Json | undefined, path: Path, shape?: Shape): Json | undefined => {
    const selector = selectors[path.length]
    if (selector === undefined) return choose(ours, theirs, path)
    if (typeof selector === 'string') {
      const one = valueAt(ours, [selector])
      const other = valueAt(theirs, [selector])
      return withValue(ours, [selector], visit(one, other, [...path, selector], childShape(shape, selector)))
    }
    const mine = Array.isArray(ours) ? ours : []
    const others = Array.isArray(theirs) ? theirs : []
    const pairs = pairItems(mine, others, shape)
    const items = mine.map((item, at) =>
      selector(item, at) ? visit(item, others[pairs[at] ?? -1], [...path, at], childShape(shape, at)) : item,
    )
    if (path.length === selectors.length - 1)
      for (const [at, item] of others.entries())
        if (!pairs.includes(at) && selector(item, at)) items.splice(at, 0, choose(undefined, item, [...path, at]))
    return items.length === 0 ? ours : items.filter((item) => item !== undefined)
  }
  return visit(wanted, live, [], root)
}
