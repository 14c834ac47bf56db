// Which object a patch goes to.
import type { Target } from '../index.ts'
import { loadCommandLine, readManifests, targetOf, textAt, typeLabel } from '../workbench/cli-entry.ts'
import type { File } from './files.ts'
import { CallError } from './io.ts'
import type { Start } from './plan.ts'

const MOST_NAMED = 10

/** The existing objects of this type. They keep their own version, unless the word names one. */
async function ofType(word: string, existing: Target[], { last }: Start): Promise<Target[]> {
  const { typesMeantBy } = await loadCommandLine()
  const types = typesMeantBy(word, last)
  const versioned = types.find(({ apiVersion }) => word.split('.')[1] === apiVersion.split('/').at(-1))
  // A kind that is only assumed is in no discovery.
  const labels = [word.toLowerCase(), ...types.map(typeLabel)]
  return existing
    .filter((target) => labels.includes(typeLabel(target)) || target.kind.toLowerCase() === labels[0])
    .map((target) => ({ ...target, apiVersion: versioned?.apiVersion ?? target.apiVersion }))
}

/** `words` are `TYPE/NAME`, `TYPE NAME`, or none where only one object exists. */
export async function namedTarget(words: string[], start: Start, namespace: string | undefined): Promise<Target> {
  const [type, name, ...more] = words.flatMap((word) => word.split('/'))
  if (type !== undefined && (!name || more.length > 0)) throw new CallError('name the object as TYPE/NAME or TYPE NAME')
  const existing = start.writes.flatMap((write) => targetOf(write) ?? [])
  const candidates = type === undefined ? existing : await ofType(type, existing, start)
  const [named, another] = candidates.filter((target) => name === undefined || target.name === name)
  if (named && !another && namespace === undefined) return named
  const like = name === undefined ? (another ? undefined : named) : (named ?? candidates[0])
  if (like) return { ...like, name: name ?? like.name, namespace: namespace ?? 'default' }
  const choices = existing.map((target) => `${typeLabel(target)}/${target.name}`)
  throw new CallError(
    choices.length === 0
      ? 'a patch needs an object to change: give it with --existing'
      : `name the object to patch, one of ${choices.slice(0, MOST_NAMED).join(', ')}${choices.length > MOST_NAMED ? ', …' : ''}`,
  )
}

/** As for kubectl, the files say no more than which objects are meant. */
export function targetsIn(files: File[]): Target[] {
  const targets = files.flatMap(({ name: file, text }) =>
    readManifests({ verb: 'store', submitted: text }).map((entry): Target => {
      if ('problem' in entry) throw new CallError(`${file}:${entry.problem.line ?? 1}: ${entry.problem.message}`)
      const { apiVersion, kind } = entry.manifest
      const name = textAt(entry.manifest, 'metadata', 'name')
      const namespace = textAt(entry.manifest, 'metadata', 'namespace')
      return { apiVersion, kind, name, ...(namespace && { namespace }) }
    }),
  )
  if (targets.length === 0) throw new CallError('no objects passed to patch')
  return targets
}
