import { minorOf } from '../releases/versions.ts'

/** Releases, oldest first, as `1.24–1.25, 1.29–1.31`. A span never crosses a release that isn't among them. */
export function spansOf(releases: readonly string[]): string {
  const spans: { first: string; last: string }[] = []
  for (const release of releases) {
    const span = spans.at(-1)
    if (span && minorOf(release) - minorOf(span.last) <= 1) span.last = release
    else spans.push({ first: release, last: release })
  }
  return spans.map(({ first, last }) => (minorOf(first) === minorOf(last) ? last : `${first}–${last}`)).join(', ')
}
