// Leads from the paths that the server names to the places in a CRD as it was written. It loads nothing else.
import type { Json } from '../../values/json.ts'
import { valueAt, type Path } from '../../values/path.ts'

const SHARED: Record<string, Path> = {
  validation: ['schema'],
  subresources: ['subresources'],
  additionalPrinterColumns: ['additionalPrinterColumns'],
  selectableFields: ['selectableFields'],
  version: ['name'],
}
const OF_WEBHOOK: Record<string, Path> = {
  webhookClientConfig: ['webhook', 'clientConfig'],
  conversionReviewVersions: ['webhook', 'conversionReviewVersions'],
}

/** Where a path in the server's layout stands in a v1 manifest. What all versions share is found in the first. */
export function v1Path(path: Path): Path {
  const renamed =
    path.at(-1) === 'JSONPath' && path.at(-3) === 'additionalPrinterColumns' ? path.with(-1, 'jsonPath') : path
  const [top, part = '', inner = '', ...rest] = renamed
  if (top !== 'spec') return path
  if (part === 'conversion' && OF_WEBHOOK[inner]) return [top, part, ...OF_WEBHOOK[inner], ...rest]
  return SHARED[part] ? [top, 'versions', 0, ...SHARED[part], ...renamed.slice(2)] : renamed
}

export interface NamedPath {
  /** Where the path's text starts and ends in the message. */
  start: number
  end: number
  path: Path
}

const PATH_TEXT = /(?<![\w.])spec(?:\.[\w$-]+|\[[^\]]*\])+/g

function stepsOf(text: string): Path {
  const steps: Path = []
  for (const [, name, bracketed] of text.matchAll(/([\w$-]+)|\[([^\]]*)\]/g)) {
    const isIndex = steps.at(-1) !== 'properties' && /^\d+$/.test(bracketed ?? '')
    steps.push(name ?? (isIndex ? Number(bracketed) : (bracketed ?? '')))
  }
  return steps
}

function placeOf(steps: Path, manifest: Json): Path {
  const [top = '', part, version, ...rest] = steps
  const versions = valueAt(manifest, ['spec', 'versions'])
  // 1.16 names a version, where later releases count it.
  if (part === 'version' && Array.isArray(versions)) {
    const index = versions.findIndex((declared) => valueAt(declared, ['name']) === `${version}`)
    return index < 0 ? steps : [top, 'versions', index, ...rest]
  }
  const hasSharedSchema = valueAt(manifest, ['spec', 'validation']) !== undefined
  if (part === 'versions' && rest[0] === 'schema' && hasSharedSchema) return [top, 'validation', ...rest.slice(1)]
  return part === 'validation' && !hasSharedSchema ? v1Path(steps) : steps
}

/** The places in `manifest`, a CRD of either API version, that a condition's message names. A path's last steps may be missing there. */
export function pathsInMessage(message: string, manifest: Json): NamedPath[] {
  return Array.from(message.matchAll(PATH_TEXT), ({ 0: text, index }) => ({
    start: index,
    end: index + text.length,
    path: placeOf(stepsOf(text), manifest),
  }))
}
