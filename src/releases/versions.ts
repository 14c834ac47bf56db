export const NEWEST_COMPARED = '1.36.3'

/** The real servers that the data was extracted from and the engine is compared with, newest first. */
export const COMPARED_VERSIONS: readonly string[] = [
  NEWEST_COMPARED,
  '1.35.6',
  '1.34.3',
  '1.33.4',
  '1.32.3',
  '1.31.4',
  '1.30.3',
  '1.29.4',
  '1.25.3',
  '1.24.3',
  '1.23.6',
  '1.22.4',
  '1.21.2',
  '1.17.5',
]

/** Releases that are offered as their predecessor plus what upstream has announced, with no server compared. Newest first. */
export const ANNOUNCED_RELEASES: readonly string[] = ['1.38', '1.37']

/** `1.34` for `1.34.3`. */
export const releaseOf = (version: string): string => version.split('.').slice(0, 2).join('.')

export const minorOf = (version: string): number => Number(version.split('.')[1])
