// What a later release does with the same write.
import type { Write } from '../../../engine/write.ts'
import { OFFERED_RELEASES } from '../../../releases/offered.ts'
import { servedIn } from '../../../schema/resources.ts'
import { hint } from '../advice.ts'
import type { Rule } from '../rule.ts'
import type { Goal, Situation } from '../situation.ts'

/** The compared releases after this one that still serve the kind's API version, oldest first. */
function laterReleases({ write, resource }: Situation): string[] {
  const servesIt = (minor: number): boolean =>
    servedIn(minor).some(({ apiVersion, kind }) => apiVersion === resource?.apiVersion && kind === resource.kind)
  const isLater = (minor: number): boolean =>
    minor > write.release.minor || (minor === write.release.minor && !write.release.isCompared)
  return OFFERED_RELEASES.filter(({ compared, minor }) => compared && isLater(minor) && servesIt(minor))
    .map(({ name }) => name)
    .reverse()
}

/** Found by halving, since each release that is tried has to load its schemas. The one before it was seen to fail. */
export async function firstReleaseThat(situation: Situation, goal: Goal): Promise<string | undefined> {
  const names = laterReleases(situation)
  const holdsIn = async (index: number): Promise<boolean> => {
    const kubernetes = names[index]
    const other = kubernetes === undefined ? undefined : await situation.attempt({ kubernetes })
    return other !== undefined && goal(other)
  }
  let failing = -1
  let holding = names.length - 1
  if (!(await holdsIn(holding))) return undefined
  while (holding - failing > 1) {
    const middle = Math.floor((failing + holding) / 2)
    if (await holdsIn(middle)) holding = middle
    else failing = middle
  }
  return names[holding]
}

/** The start of a sentence. Where the release before it isn't offered, that one may have done the same. */
export function firstOffered(name: string): string {
  const own = OFFERED_RELEASES.find((one) => one.name === name)
  const followsGap = !OFFERED_RELEASES.some(({ minor }) => minor + 1 === own?.minor)
  return followsGap ? `Of the releases offered here, ${name} is the first` : `${name} is the first release`
}

export const mendedLater: Rule = {
  id: 'releases/mended-later',
  applies: ({ write, builtInKind }) =>
    builtInKind !== undefined && (Boolean(write.refusal?.errors.length) || write.code === 500),
  async explain(situation) {
    // An earlier step may fare otherwise there, and turn this update into a create.
    const passes = (other: Write): boolean => other.accepted && !other.existing === !situation.existing
    const kubernetes = await firstReleaseThat(situation, passes)
    if (!kubernetes) return []
    const text = `The refusal depends on the release: ${firstOffered(kubernetes).replace(/^Of/, 'of')} that accepts this write.`
    return [hint(undefined, [text], { label: `Switch to ${kubernetes}`, kubernetes })]
  },
}
