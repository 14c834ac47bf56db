export interface Entry {
  /** A module whose `kind` is a `Kind`. */
  load(): Promise<{ kind: object }>
  /** The oldest release, by minor version, whose server its rules were compared with. */
  exactSince: number
  /** The API versions that its rules are written for. */
  versions: string[]
}

export const entry = (load: Entry['load'], exactSince = 29, versions = ['v1']): Entry => ({
  load,
  exactSince,
  versions,
})
