// A stored object has the resourceVersion that etcd gives it, while the scenario speaks of the one that it wrote.
import { isDeepStrictEqual } from 'node:util'
import { escapeRegExp } from '../judge/normalize.ts'
import type { Served } from './served.ts'

export class PastedObjects {
  /** Newest first. */
  readonly #versions: { written: string; real: string }[] = []
  readonly #untouched = new Map<string | undefined, Served>()

  noteVersion(written: string, real: string): void {
    this.#versions.unshift({ written, real })
  }

  noteStored(object: Served): void {
    this.#untouched.set(object.metadata.uid, object)
  }

  withRealVersions(submitted: string): string {
    return this.#versions.reduce((text, { written, real }) => {
      const pattern = new RegExp(`(resourceVersion["']?\\s*:\\s*["'])${escapeRegExp(written)}(["'])`, 'g')
      return text.replace(pattern, (_, before: string, after: string) => before + real + after)
    }, submitted)
  }

  /** For where kubectl copied a resourceVersion into its annotation. */
  withWrittenVersions<T>(value: T): T {
    if (this.#versions.length === 0) return value
    const quoted = (version: string): string => `\\"resourceVersion\\":\\"${version}\\"`
    return JSON.parse(
      this.#versions.reduce(
        (text, { written, real }) => text.replaceAll(quoted(real), quoted(written)),
        JSON.stringify(value),
      ),
    ) as T
  }

  /** `store` leaves JSON that the first write encodes anew, even a write that changes nothing. A cluster would not. */
  hideReencoding(object: Served): Served {
    const { uid, resourceVersion } = object.metadata
    const pasted = this.#untouched.get(uid)
    if (!pasted) return object
    const asPasted = { ...object, metadata: { ...object.metadata, resourceVersion: pasted.metadata.resourceVersion } }
    if (!isDeepStrictEqual(asPasted, pasted)) {
      this.#untouched.delete(uid)
      return object
    }
    const known = this.#versions.find(({ real }) => real === pasted.metadata.resourceVersion)
    if (known) this.noteVersion(known.written, resourceVersion!)
    return asPasted
  }
}
