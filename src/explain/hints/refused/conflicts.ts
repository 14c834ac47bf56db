// Server-side apply's conflicts: whose field it is, how it came to be, and the ways out.
import { valueAt, type Path } from '../../../values/path.ts'
import type { Manager } from '../../../ownership/managers.ts'
import { shapeAt } from '../../../schema/shape.ts'
import { counterpart, differences } from '../../differences.ts'
import { pathOfElements } from '../../owners.ts'
import { agree, code, listed, named } from '../../words.ts'
import { grouped, hint } from '../advice.ts'
import type { Hint } from '../hint.ts'
import type { Situation } from '../situation.ts'

function whoIs({ name, operation, subresource }: Manager, { fieldManager }: Situation): string | undefined {
  if (name === 'before-first-apply')
    return 'That is no program: the object had no managedFields, so the server put all that it held under this name.'
  if (subresource === 'scale')
    return 'It wrote through the scale subresource, as an autoscaler or `kubectl scale` does.'
  if (name === fieldManager)
    return 'That is your own name, but a manager counts once for its updates and once for its applies.'
  if (name === 'kubectl-client-side-apply')
    return 'That is the earlier `kubectl apply`. Its fields are handed over without a conflict only to the manager `kubectl`, and only while they match the last-applied annotation.'
  return operation === 'Update'
    ? 'A create or an update makes its writer the owner of each field that it sets or changes, and of the defaults that come with them.'
    : undefined
}

export async function conflictHints(situation: Situation): Promise<Hint[]> {
  const { write, existing, shape } = situation
  const causes = write.refusal?.status.details?.causes?.filter(({ reason }) => reason === 'FieldManagerConflict') ?? []
  if (causes.length === 0) return []
  const action = await situation.offer('Force the conflicts', { step: { force: true } })
  return grouped(causes, ({ message }) => message).map((group) => {
    const paths = group.map(({ field }) => pathOfElements(field!, existing, shape))
    const [path] = paths as [Path]
    const name = /"(.*?)"(?: |$)/.exec(group[0]!.message)![1]!
    const manager =
      situation.owners(path).find((one) => one.name === name) ?? ({ name, operation: 'Update' } as Manager)
    const [theirs, ours] = [valueAt(existing, path), situation.written(path, existing)]
    const isWhole = typeof theirs === 'object' && shapeAt(shape, path)?.form !== 'scalar'
    const values =
      paths.length === 1 && !isWhole && situation.show(path, theirs) !== situation.show(path, ours)
        ? `, and has it at ${situation.show(path, theirs)} where you say ${ours === undefined ? 'nothing' : situation.show(path, ours)}`
        : ''
    const gaps = isWhole && ours ? differences(ours, theirs) : []
    const lacking =
      Array.isArray(theirs) && gaps.every((gap) => gap.before === undefined && typeof gap.path.at(-1) === 'string')
        ? gaps
        : []
    const them = agree(paths, 'it', 'them')
    return hint(
      counterpart(path, existing, situation.asked, shape) ?? path,
      [
        `${code(name)} owns ${listed(paths.map(named))}${values}.`,
        whoIs(manager, situation),
        isWhole && `${named(path)} is atomic: it has one owner as a whole, so a change anywhere in it conflicts.`,
        lacking.length > 0 &&
          `Yours differs only in lacking ${listed(lacking.map((gap) => code(gap.path.at(-1)!)))}: it is compared before any default is filled in.`,
        manager.subresource === 'scale'
          ? 'Leave the field out of the manifest, or the two of you will undo each other.'
          : `Leave ${them} out of the manifest${action ? `, or take ${them} over with \`--force-conflicts\`` : ''}.`,
      ],
      action,
    )
  })
}
