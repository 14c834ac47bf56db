// JSON patch (RFC 6902) as the server has it: `replace` adds a missing key, and a negative index counts from the end.
import { clone, equal, isObject, own, put, type Json, type JsonObject } from '../values/json.ts'
import { PatchError } from './patch-error.ts'

interface Place {
  parent: JsonObject | Json[]
  key: string
}

function indexIn(list: Json[], key: string, room: number): number {
  const index = /^[+-]?\d+$/.test(key) ? Number(key) : NaN
  const size = list.length + room
  if (!(index >= -size && index < size)) throw new PatchError(`the list has no index ${key}`)
  return index < 0 ? index + size : index
}

const read = ({ parent, key }: Place): Json | undefined =>
  Array.isArray(parent) ? parent[indexIn(parent, key, 0)] : own(parent, key)

function locate(root: Json, pointer: Json | undefined): Place {
  if (typeof pointer !== 'string') throw new PatchError('an operation needs its path, and move and copy their from')
  const keys = pointer
    .split('/')
    .slice(1)
    .map((key) => key.replace(/~[01]/g, (escape) => (escape === '~1' ? '/' : '~')))
  const key = keys.pop()
  let parent: Json | undefined = root
  for (const step of keys)
    parent = typeof parent === 'object' && parent !== null ? read({ parent, key: step }) : undefined
  if (key === undefined || typeof parent !== 'object' || parent === null)
    throw new PatchError(`nothing stands above ${pointer}`)
  return { parent, key }
}

function add({ parent, key }: Place, value: Json): void {
  if (!Array.isArray(parent)) put(parent, key, value)
  else parent.splice(key === '-' ? parent.length : indexIn(parent, key, 1), 0, value)
}

function remove({ parent, key }: Place): void {
  if (Array.isArray(parent)) parent.splice(indexIn(parent, key, 0), 1)
  else if (Object.hasOwn(parent, key)) delete parent[key]
  else throw new PatchError(`there is no key ${key} to remove`)
}

/** What the server lets all `copy` operations of a patch add, in bytes. */
const COPY_LIMIT = 3 * 1024 * 1024

/** Throws a PatchError that says which operation failed; the server itself doesn't tell. */
export function jsonPatch(target: JsonObject, operations: JsonObject[]): Json {
  let root: Json = clone(target)
  let copied = 0
  const perform = ({ op, path, from, value: given = null }: JsonObject): void => {
    const value = clone(given)
    if (op === 'add') add(locate(root, path), value)
    else if (op === 'remove') remove(locate(root, path))
    else if (op === 'replace' && path === '' && typeof value === 'object' && value !== null) root = value
    else if (op === 'replace') {
      const { parent, key } = locate(root, path)
      if (Array.isArray(parent)) parent[indexIn(parent, key, 0)] = value
      else put(parent, key, value)
    } else if (op === 'move' || op === 'copy') {
      const source = locate(root, from)
      const moved = read(source) ?? null
      if (op === 'move') remove(source)
      else if (
        (copied += JSON.stringify(moved, (_, item: unknown) =>
          typeof item === 'bigint' ? Number(item) : item,
        ).length) > COPY_LIMIT
      )
        throw new PatchError('the copies are too large')
      add(locate(root, path), clone(moved))
    } else if (op !== 'test') throw new PatchError('op must be add, remove, replace, move, copy or test')
    else if (!equal((path === '' ? root : read(locate(root, path))) ?? null, value))
      throw new PatchError('the value there is another')
  }
  operations.forEach((operation, index) => {
    try {
      perform(isObject(operation) ? operation : {})
    } catch (error) {
      throw error instanceof PatchError ? new JsonPatchError(index, error.message) : error
    }
  })
  return root
}

export class JsonPatchError extends PatchError {
  constructor(
    readonly operation: number,
    message: string,
  ) {
    super(message)
  }
}
