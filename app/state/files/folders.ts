// The files of what was dropped, with those inside any folder.

export interface FoundFile {
  file: File
  path: string
  isInFolder: boolean
}

const MOST_ENTRIES = 20_000
/** As `kubectl apply -f` takes them from a folder. */
const MANIFEST_NAME = /\.(?:ya?ml|json)$/i
const PASSED_OVER = /^\.|^node_modules$/

const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile
const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory

/** A browser hands over a folder's entries in batches. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader()
  const entries: FileSystemEntry[] = []
  while (entries.length <= MOST_ENTRIES) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject))
    if (batch.length === 0) break
    entries.push(...batch)
  }
  return entries
}

/** In the order of their paths. */
async function filesIn(root: FileSystemDirectoryEntry): Promise<FoundFile[]> {
  const found: FoundFile[] = []
  let seen = 0
  const visit = async (folder: FileSystemDirectoryEntry): Promise<void> => {
    const entries = (await entriesOf(folder)).filter(({ name }) => !PASSED_OVER.test(name))
    seen += entries.length
    if (seen > MOST_ENTRIES) throw new Error(`It has more than ${MOST_ENTRIES.toLocaleString('en')} files.`)
    for (const entry of entries.sort((one, other) => (one.name < other.name ? -1 : 1))) {
      if (isFolder(entry)) await visit(entry)
      if (!isFile(entry) || !MANIFEST_NAME.test(entry.name)) continue
      const file = await new Promise<File>((resolve, reject) => entry.file(resolve, reject))
      found.push({ file, path: entry.fullPath.slice(1), isInFolder: true })
    }
  }
  await visit(root)
  return found
}

/** A file, or a folder that has yet to be read. */
export type Given = File | FileSystemDirectoryEntry

export async function filesOf(given: Given[]): Promise<FoundFile[]> {
  const found = await Promise.all(
    given.map(async (one) => (one instanceof File ? [{ file: one, path: one.name, isInFolder: false }] : filesIn(one))),
  )
  return found.flat()
}
