// `review OLD NEW`: what a change to many manifests refuses, removes, creates and restarts.
import { review as reviewChange, type Note } from '../workbench/review-entry.ts'
import { defineCommand } from './command.ts'
import { FLAGS, toggle } from './flags.ts'
import { CallError } from './io.ts'
import { CHECK_FLAGS, checkFrom, readSide, verbFlag } from './review/check.ts'
import { reviewReport } from './review/review-report.ts'

const DEFAULT_VERB = 'server-side-apply'

export const review = defineCommand({
  summary: 'Review a whole change: what is refused, removed, created and restarted',
  usage: ['review OLD NEW [--verb helm] [--cluster FILE] [--fail-on WHAT] [-o FORMAT]'],
  takesWords: true,
  flags: {
    verb: verbFlag(DEFAULT_VERB),
    kubernetes: FLAGS.kubernetes,
    recursive: { ...toggle('Read the folders within a folder too; true by default'), short: 'R' },
    ...CHECK_FLAGS,
  },
  async act(flags, io, [oldPath, newPath, ...more]) {
    if (oldPath === undefined || newPath === undefined || more.length > 0)
      throw new CallError('review takes two files or folders: OLD and NEW')
    const { recursive = true } = flags
    const check = await checkFrom(flags, DEFAULT_VERB, io)
    const unopened: Note[] = []
    const old = await readSide(oldPath, recursive, io, (file, message) =>
      unopened.push({ sort: 'left-out', file, message }),
    )
    const found = await reviewChange({ ...check.options, old, new: await readSide(newPath, recursive, io) })
    const result = { ...found, notes: [...unopened, ...found.notes] }
    const { counts, objects, notes } = result
    return check.finish(result, reviewReport(result), {
      refusal: counts.refused > 0,
      removal: counts.removed > 0,
      warning: objects.some(({ warnings }) => warnings.length > 0),
      caveat: objects.some(({ caveats }) => caveats.length > 0) || notes.some(({ sort }) => sort === 'left-out'),
    })
  },
})
