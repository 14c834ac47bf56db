// `upgrade --from A --to B`: what fares differently on another release of Kubernetes.
import { upgrade as checkUpgrade, type SourceFile } from '../workbench/review-entry.ts'
import { defineCommand } from './command.ts'
import { flagsNamed, one } from './flags.ts'
import { CallError } from './io.ts'
import { CHECK_FLAGS, checkFrom, readSide, verbFlag } from './review/check.ts'
import { upgradeReport } from './review/upgrade-report.ts'

const DEFAULT_VERB = 'apply'

export const upgrade = defineCommand({
  summary: 'List the manifests that fare differently on another release of Kubernetes',
  usage: ['upgrade -f FILE --from RELEASE --to RELEASE [--cluster FILE] [--fail-on WHAT] [-o FORMAT]'],
  flags: {
    ...flagsNamed('filename', 'recursive'),
    from: one('RELEASE', 'The release that the cluster runs'),
    to: one('RELEASE', 'The release that it is to run'),
    verb: verbFlag(DEFAULT_VERB),
    ...CHECK_FLAGS,
  },
  async act(flags, io) {
    const { filename: paths = [], recursive = false, from, to } = flags
    if (paths.length === 0) throw new CallError('must specify the manifests with -f')
    if (!from || !to) throw new CallError('must specify two releases, as in --from 1.33 --to 1.36')
    const check = await checkFrom(flags, DEFAULT_VERB, io)
    const manifests: SourceFile[] = []
    for (const path of paths) {
      const files = await readSide(path, recursive, io)
      if (files.length === 0) throw new CallError(`${JSON.stringify(path)} holds no .json, .yaml or .yml file`)
      manifests.push(...files)
    }
    const result = await checkUpgrade({ ...check.options, manifests, from, to })
    const { objects, unchecked, notes } = result
    const has = (wanted: string): boolean =>
      objects.some(({ differences }) => differences.some(({ sort }) => sort === wanted))
    return check.finish(result, upgradeReport(result), {
      refusal: has('refused'),
      removal: has('dropped'),
      warning: has('warned'),
      caveat:
        unchecked.length > 0 ||
        objects.some(({ caveats }) => caveats.length > 0) ||
        notes.some(({ sort }) => sort === 'left-out'),
    })
  },
})
