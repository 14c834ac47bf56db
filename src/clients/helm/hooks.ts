// Helm's hooks, which are listed and not run.
import type { Json } from '../../values/json.ts'
import { valueAt } from '../../values/path.ts'
import type { Hook } from '../history.ts'

const EVENTS = /^((pre|post)-(install|upgrade|rollback|delete)|test|test-success)$/

function annotationOf(manifest: Json, key: string): string | undefined {
  const value = valueAt(manifest, ['metadata', 'annotations', key])
  if (value === undefined) return undefined
  return typeof value === 'object' ? '' : String(value)
}

const wordsOf = (text: string): string[] => text.split(',').map((word) => word.trim().toLowerCase())

/** Nothing for an ordinary object. */
export function hookOf(manifest: Json): Hook | undefined {
  const events = annotationOf(manifest, 'helm.sh/hook')
  if (events === undefined) return undefined
  const weight = annotationOf(manifest, 'helm.sh/hook-weight') ?? ''
  return {
    events: wordsOf(events),
    deletePolicies: wordsOf(annotationOf(manifest, 'helm.sh/hook-delete-policy') ?? 'before-hook-creation'),
    weight: /^[+-]?\d+$/.test(weight) ? Number(weight) : 0,
  }
}

export function hookCaveat({ events, deletePolicies }: Hook): string {
  const unknown = events.find((event) => !EVENTS.test(event))
  if (unknown !== undefined) return `Helm skips this object altogether: it knows no hook "${unknown}".`
  return `A Helm hook, which wasn't run or checked. It runs at ${events.join(', ')}, and its delete policy is ${deletePolicies.join(', ')}.`
}
