// Files, folders and standard input, found as kubectl finds them.
import { createReadStream } from 'node:fs'
import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { decodeText, limitMessage, LIMITS } from '../workbench/cli-entry.ts'
import { CallError, type Io } from './io.ts'

export interface File {
  /** As the user wrote it, or `STDIN`. */
  name: string
  text: string
}

const REASONS: Record<string, string> = {
  ENOENT: 'it does not exist',
  EACCES: 'permission denied',
  EISDIR: 'it is a folder',
}
/** No character takes more than three bytes for each unit that it counts. */
const MOST_BYTES = 3 * LIMITS.characters

const readInputs = new WeakSet<Io>()

async function orUnreadable<T>(name: string, reading: Promise<T>): Promise<T> {
  try {
    return await reading
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    throw new CallError(`cannot read ${JSON.stringify(name)}: ${REASONS[code] ?? message}`)
  }
}

/** Stops early, so that an endless input ends too. */
async function textOf(stream: AsyncIterable<Uint8Array>): Promise<string> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of stream) {
    if ((size += chunk.length) > MOST_BYTES) throw new Error(limitMessage('characters'))
    chunks.push(chunk)
  }
  return decodeText(Buffer.concat(chunks))
}

export async function readFile(path: string, io: Io): Promise<File> {
  if (/^https?:\/\//.test(path)) throw new CallError(`kube-whatif fetches nothing: download ${path} and pass the file`)
  if (path !== '-')
    return { name: path, text: await orUnreadable(path, textOf(createReadStream(path, { highWaterMark: 2 ** 21 }))) }
  if (readInputs.has(io)) throw new CallError('standard input can be read only once')
  readInputs.add(io)
  return { name: 'STDIN', text: await orUnreadable('STDIN', textOf(io.stdin)) }
}

export async function pathsIn(folder: string, recursive: boolean): Promise<string[]> {
  const entries = await orUnreadable(folder, readdir(folder, { withFileTypes: true }))
  const paths: string[][] = []
  for (const entry of entries.sort((one, other) => (one.name < other.name ? -1 : 1))) {
    const path = join(folder, entry.name)
    if (entry.isDirectory()) paths.push(recursive ? await pathsIn(path, true) : [])
    else if (/\.(json|ya?ml)$/.test(entry.name)) paths.push([path])
  }
  return paths.flat()
}

/** `a.yaml,b.yaml` is two paths, as for kubectl, unless a file has that very name. */
async function splitAtCommas(paths: string[]): Promise<string[]> {
  const isWhole = await Promise.all(
    paths.map(async (path) => !path.includes(',') || (await stat(path).catch(() => undefined))),
  )
  return paths.flatMap((path, at) => (isWhole[at] ? path : path.split(',')))
}

/** A folder stands for its .json, .yaml and .yml files, in the order of their names. */
export async function readFiles(paths: string[], recursive: boolean | undefined, io: Io): Promise<File[]> {
  const files: File[] = []
  let size = 0
  for (const path of await splitAtCommas(paths)) {
    const isFolder = path !== '-' && (await stat(path).catch(() => undefined))?.isDirectory()
    const found = isFolder ? await pathsIn(path, recursive ?? false) : [path]
    if (found.length === 0) throw new CallError(`${JSON.stringify(path)} holds no .json, .yaml or .yml file`)
    for (const one of found) {
      const file = await readFile(one, io)
      if ((size += file.text.length) > LIMITS.characters)
        throw new CallError(`cannot read ${JSON.stringify(file.name)}: ${limitMessage('characters')}`)
      files.push(file)
    }
  }
  return files
}

export async function onlyFile(paths: string[] | undefined, io: Io): Promise<File> {
  const [path, another] = paths ?? []
  if (path === undefined || another !== undefined) throw new CallError('must specify one file with -f')
  return readFile(path, io)
}
