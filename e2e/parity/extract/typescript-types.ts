// TypeScript types for objects as the engine's decoder leaves them, over all releases.
import { parseField, type GroupDefinitions, type TypeDefinition } from '../../../src/schema/definition.ts'
import type { Groups } from './definitions.ts'

const SCALARS: Record<string, string> = {
  string: 'string',
  bool: 'boolean',
  int: 'number',
  int32: 'number',
  int64: 'Int64',
  float64: 'number',
  bytes: 'string',
  quantity: 'string',
  time: 'string',
  'micro-time': 'string',
  'int-or-string': 'number | string',
  any: 'Json',
  'schema-or-schemas': 'JSONSchemaProps | JSONSchemaProps[]',
  'schema-or-boolean': 'JSONSchemaProps | boolean',
  'schema-or-strings': 'JSONSchemaProps | string[]',
}
const NIL_WHEN_EMPTY = /^(\*|\[\]|map\[|bytes$|time$|micro-time$|any$)/

/** Every type and field that any release has; a field that some lack is optional. */
function union(group: string, releases: Groups[]): GroupDefinitions {
  const all: GroupDefinitions = {}
  for (const definitions of releases.map((groups) => groups[group] ?? {}))
    for (const [name, definition] of Object.entries(definitions)) {
      const known = (all[name] ??= structuredClone(definition))
      if (typeof known === 'string' || typeof definition === 'string') continue
      for (const [field, text] of Object.entries(definition.fields)) known.fields[field] ??= `*${text}`
    }
  return all
}

/** The text of one module for each `group/version` that `wanted` names. */
export function typescriptModules(releases: Groups[], wanted: (module: string) => boolean): Map<string, string> {
  const groups = Object.fromEntries(
    [...new Set(releases.flatMap(Object.keys))].map((group) => [group, union(group, releases)]),
  )
  const modules = new Map<string, { imports: Map<string, Set<string>>; lines: string[] }>()

  function resolve(type: string, group: string): { group: string; name: string; definition?: TypeDefinition } {
    const [name = '', owner = group] = type.split(':').reverse()
    return { group: owner, name, definition: groups[owner]?.[name] }
  }

  function underlying(type: string, group: string): string {
    const found = /^[*[]|^map\[/.test(type) ? undefined : resolve(type, group)
    return typeof found?.definition === 'string' ? underlying(found.definition, found.group) : type
  }

  function written(type: string, group: string, use: (module: string, name: string) => void): string {
    if (type.startsWith('*')) return written(type.slice(1), group, use)
    if (type.startsWith('[]')) return `${written(type.slice(2), group, use).replace(/.* .*/, '($&)')}[]`
    if (type.startsWith('map[')) return `Record<string, ${written(type.slice(type.indexOf(']') + 1), group, use)}>`
    const found = resolve(type, group)
    if (typeof found.definition === 'string') return written(found.definition, found.group, use)
    if (!found.definition) {
      const scalar = SCALARS[type]
      if (!scalar) throw new Error(`no TypeScript type stands for ${type}`)
      if (scalar === 'Json' || scalar === 'Int64') use('../../../values/json', scalar)
      return scalar
    }
    const [version = '', name = ''] = found.name.split('.')
    use(`./${found.group}-${version}`, name)
    return name
  }

  for (const [group, definitions] of Object.entries(groups))
    for (const [goName, definition] of Object.entries(definitions).sort(([a], [b]) => a.localeCompare(b))) {
      const [version, name] = goName.split('.')
      const id = `${group}-${version}`
      if (typeof definition === 'string' || !wanted(id)) continue
      const module = modules.get(id) ?? { imports: new Map<string, Set<string>>(), lines: [] }
      modules.set(id, module)
      const use = (from: string, used: string): void => {
        if (from !== `./${id}`) module.imports.set(from, (module.imports.get(from) ?? new Set<string>()).add(used))
      }
      const fields = Object.entries(definition.fields).map(([field, text]) => {
        const { type, flags } = parseField(text)
        const base = underlying(type, group)
        const omittedWhenZero = !flags.has('always') && /^(string|bool|int|int32|int64|float64)$/.test(base)
        const optional = NIL_WHEN_EMPTY.test(base) || omittedWhenZero
        return `${/^\w+$/.test(field) ? field : `'${field}'`}${optional ? '?' : ''}: ${written(type, group, use)}`
      })
      module.lines.push(`export type ${name} = { ${fields.join('; ')} }`)
    }

  return new Map(
    [...modules].map(([id, { imports, lines }]) => {
      const header = [...imports].map(
        ([from, names]) => `import type { ${[...names].sort().join(', ')} } from '${from}.ts'`,
      )
      return [id, [...header, '', ...lines, ''].join('\n')]
    }),
  )
}
