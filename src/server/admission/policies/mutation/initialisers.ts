// Reads the value of `Object{…}` as the server does. It unwraps a field's list or map one level deep and no further,
// so a map or a list that is written inside another isn't JSON to it. Neither is `null`.
import {
  typeNameOf,
  listOrigin,
  LiteralMap,
  Mapping,
  Optional,
  Struct,
  toJson,
  Uint,
  type Value,
  type WorkAllowance,
} from '../../../../cel/index.ts'
import { quote } from '../../../../values/go-text.ts'
import { put, type Json, type JsonObject } from '../../../../values/json.ts'
import type { Path } from '../../../../values/path.ts'
import { PatchFailure } from './patch-failure.ts'
import { weightOf } from './weight.ts'

/** A value that the server holds in a Go type that is no JSON. */
export interface Stray {
  path: Path
  goType: string
  value: Value
}

const GO_TYPES: Record<string, string> = {
  null_type: 'structpb.NullValue',
  uint: 'uint64',
  bytes: '[]uint8',
  'google.protobuf.Duration': 'time.Duration',
  'google.protobuf.Timestamp': 'time.Time',
  list: '[]ref.Val',
  map: 'map[ref.Val]ref.Val',
  'kubernetes.Quantity': '*resource.Quantity',
  'kubernetes.URL': '*url.URL',
  'kubernetes.Semver': 'semver.Version',
  'net.IP': 'netip.Addr',
  'net.CIDR': 'netip.Prefix',
}

const unwrapped = (value: Value): Value | undefined =>
  value instanceof Optional ? (value.value === undefined ? undefined : unwrapped(value.value)) : value

const isWrittenList = (value: Value | undefined): value is Value[] =>
  Array.isArray(value) && listOrigin(value) === 'built'

function isJsonToServer(value: Value): boolean {
  if (Array.isArray(value)) return listOrigin(value) === 'json'
  return !(value === null || value instanceof Uint || value instanceof LiteralMap)
}

function goTypeOf(value: Value): string {
  // An initialiser is a stray only where it has failed to convert.
  if (value instanceof Struct) return '*types.Err'
  if (Array.isArray(value) && listOrigin(value) === 'split') return '[]string'
  return GO_TYPES[typeNameOf(value)] ?? 'ref.Val'
}

export const entriesOf = (mapping: Mapping): { key: Value; value: Value }[] =>
  mapping.keys().map((key) => ({ key, value: mapping.get(key) ?? null }))

/** The keys of an initialiser are all strings. */
const fieldName = (key: Value): string => (typeof key === 'string' ? key : '')

/** The server's complaint about the first key that is no string. */
function keyProblem(struct: Struct): string | undefined {
  for (const { key: field, value } of entriesOf(struct)) {
    const key =
      value instanceof LiteralMap && !(value instanceof Struct)
        ? value.keys().find((other) => typeof other !== 'string')
        : undefined
    if (key === undefined) continue
    const goType = `types.${typeNameOf(key).replace(/^./, (first) => first.toUpperCase())}`
    const shown = typeof key === 'bigint' && key >= 0n && key < 128n ? quote(String.fromCharCode(Number(key))) : '"?"'
    return `fail to convert field ${quote(fieldName(field))}: map key '${shown.slice(1, -1)}' is of type ${goType}, not string`
  }
  return undefined
}

export class InitialiserReader {
  /** Each is `null` in what `read` returns. */
  readonly strays: Stray[] = []

  constructor(private readonly allowance: WorkAllowance) {}

  /** A `problem` is about the initialiser's own fields. */
  read(struct: Struct, path: Path = []): { json: JsonObject } | { problem: string } {
    const problem = keyProblem(struct)
    return problem ? { problem } : { json: this.#entries(struct, path, (value, at) => this.#field(value, at)) }
  }

  #entries(mapping: Mapping, path: Path, convert: (value: Value, path: Path) => Json): JsonObject {
    const json: JsonObject = {}
    for (const { key, value } of entriesOf(mapping))
      if (typeof key === 'string') put(json, key, convert(value, [...path, key]))
    return json
  }

  #field(given: Value, path: Path): Json {
    const value = unwrapped(given)
    if (isWrittenList(value)) return value.map((item, index) => this.#item(item, [...path, index]))
    if (value instanceof LiteralMap && !(value instanceof Struct))
      return this.#entries(value, path, (item, at) => this.#item(item, at))
    return this.#item(given, path)
  }

  #item(given: Value, path: Path): Json {
    const value = unwrapped(given)
    if (value === undefined) return null
    this.allowance.spend(weightOf(null) + path.length)
    if (Array.isArray(value) && listOrigin(value) === 'joined')
      return value.map((item, index) => this.#item(item, [...path, index]))
    const nested = value instanceof Struct ? this.read(value, path) : undefined
    if (nested && 'json' in nested) return nested.json
    const json = isJsonToServer(value) ? toJson(value) : undefined
    if (json === undefined) this.strays.push({ path, value, goType: goTypeOf(value) })
    this.allowance.spend(weightOf(json ?? null))
    return json ?? null
  }
}

function typeNameProblems(value: Value, expected: string, allowance: WorkAllowance): string[] {
  allowance.spend(weightOf(null))
  const inner = unwrapped(value)
  if (inner instanceof Struct) {
    const own = `unexpected type name ${quote(inner.typeName)}, expected ${quote(expected)}, which matches field name path from root Object type`
    const below = entriesOf(inner).flatMap(({ key, value: field }) =>
      typeNameProblems(field, `${expected}.${fieldName(key)}`, allowance),
    )
    return inner.typeName === expected ? below : [own, ...below]
  }
  const parts =
    inner instanceof LiteralMap ? entriesOf(inner).map((entry) => entry.value) : isWrittenList(inner) ? inner : []
  return parts.flatMap((part) => typeNameProblems(part, expected, allowance))
}

/** An initialiser must be named for the path to it: `Object.spec.containers` in `containers` of `Object.spec`. */
export function checkTypeNames(struct: Struct, allowance: WorkAllowance): void {
  const problems = typeNameProblems(struct, struct.typeName, allowance)
  if (problems.length > 0) throw new PatchFailure(`type mismatch: ${problems.join('\n')}`)
}
