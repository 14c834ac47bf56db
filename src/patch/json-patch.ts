// JSON patch (RFC 6902) as the server has it: `replace` adds a missing key, and a negative index counts from the end.
import { clone, equal, isObject, own, put, type Json, type JsonObject } from '../values/json.ts'
import { PatchError } from './patch-error.ts'

/** Which of an operation's two pointers is meant. */
export type Side = 'path' | 'from'

/** Why an operation failed. */
export type Fault =
  | { kind: 'no-pointer' | 'no-parent'; side: Side }
  | { kind: 'no-key' | 'no-index'; side: Side; key: string }
  | { kind: 'too-large'; copied: number }
  | { kind: 'unknown-op' | 'test-failed' }

export class JsonPatchError extends PatchError {
  constructor(
    readonly operation: number,
    message: string,
    readonly fault?: Fault,
  ) {
    super(message)
  }
}

class OperationError extends Error {
  constructor(
    message: string,
    readonly fault: Fault,
  ) {
    super(message)
  }
}

interface Place {
  parent: JsonObject | Json[]
  key: string
  side: Side
}

/** What the server lets all `copy` operations of a patch add, in bytes. */
export const COPY_LIMIT = 3 * 1024 * 1024

/** `room` is 1 where the place after the last item counts. */
function findIndex(list: Json[], key: string, room: number): number | undefined {
  const index = /^[+-]?\d+$/.test(key) ? Number(key) : NaN
  const size = list.length + room
  if (!(index >= -size && index < size)) return undefined
  return index < 0 ? index + size : index
}

function indexIn(list: Json[], { key, side }: Place, room: number): number {
  const index = findIndex(list, key, room)
  if (index === undefined) throw new OperationError(`the list has no index ${key}`, { kind: 'no-index', side, key })
  return index
}

function read(place: Place): Json | undefined {
  const { parent, key } = place
  return Array.isArray(parent) ? parent[indexIn(parent, place, 0)] : own(parent, key)
}

function locate(root: Json, operation: JsonObject, side: Side): Place {
  const pointer = operation[side]
  if (typeof pointer !== 'string')
    throw new OperationError('an operation needs its path, and move and copy their from', { kind: 'no-pointer', side })
  const keys = pointer
    .split('/')
    .slice(1)
    .map((key) => key.replace(/~[01]/g, (escape) => (escape === '~1' ? '/' : '~')))
  const key = keys.pop()
  let parent: Json | undefined = root
  for (const step of keys) {
    if (Array.isArray(parent) && findIndex(parent, step, 0) === undefined)
      throw new OperationError(`the list has no index ${step}`, { kind: 'no-parent', side })
    parent = typeof parent === 'object' && parent !== null ? read({ parent, key: step, side }) : undefined
  }
  if (key === undefined || typeof parent !== 'object' || parent === null)
    throw new OperationError(`nothing stands above ${pointer}`, { kind: 'no-parent', side })
  return { parent, key, side }
}

function add(place: Place, value: Json): void {
  const { parent, key } = place
  if (!Array.isArray(parent)) put(parent, key, value)
  else parent.splice(key === '-' ? parent.length : indexIn(parent, place, 1), 0, value)
}

function replace(place: Place, value: Json): void {
  const { parent, key } = place
  if (Array.isArray(parent)) parent[indexIn(parent, place, 0)] = value
  else put(parent, key, value)
}

function remove(place: Place): void {
  const { parent, key, side } = place
  if (Array.isArray(parent)) parent.splice(indexIn(parent, place, 0), 1)
  else if (Object.hasOwn(parent, key)) delete parent[key]
  else throw new OperationError(`there is no key ${key} to remove`, { kind: 'no-key', side, key })
}

const textLength = (value: Json): number =>
  JSON.stringify(value, (_, item: unknown) => (typeof item === 'bigint' ? Number(item) : item)).length

/** Throws a JsonPatchError that says which operation failed; the server itself doesn't tell a client. */
export function jsonPatch(target: JsonObject, operations: JsonObject[]): Json {
  let root: Json = clone(target)
  let copied = 0
  const perform = (operation: JsonObject): void => {
    const { op, path } = operation
    const value = clone(operation.value ?? null)
    const destination = (): Place => locate(root, operation, 'path')
    if (op === 'add') add(destination(), value)
    else if (op === 'remove') remove(destination())
    else if (op === 'replace' && path === '' && typeof value === 'object' && value !== null) root = value
    else if (op === 'replace') replace(destination(), value)
    else if (op === 'move' || op === 'copy') {
      const source = locate(root, operation, 'from')
      const moved = read(source) ?? null
      if (op === 'move') remove(source)
      else copied += textLength(moved)
      if (copied > COPY_LIMIT) throw new OperationError('the copies are too large', { kind: 'too-large', copied })
      add(destination(), clone(moved))
    } else if (op !== 'test')
      throw new OperationError('op must be add, remove, replace, move, copy or test', { kind: 'unknown-op' })
    else if (!equal((path === '' ? root : read(destination())) ?? null, value))
      throw new OperationError('the value there is another', { kind: 'test-failed' })
  }
  operations.forEach((operation, index) => {
    try {
      perform(isObject(operation) ? operation : {})
    } catch (error) {
      throw error instanceof OperationError ? new JsonPatchError(index, error.message, error.fault) : error
    }
  })
  return root
}
