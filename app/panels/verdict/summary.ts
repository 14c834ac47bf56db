import { VERB_TABLE, type Report, type Verb, type WriteView } from '../../../src/workbench/light.ts'

const CLIENT_NAMES = { storage: 'kubectl', kubectl: 'kubectl', helm: 'Helm', controller: 'The client' }

const READ_ONLY = {
  read: 'Nothing is written.',
  'dry-run': 'A dry run: nothing is stored.',
  hook: 'A Helm hook: it is listed, and not run.',
}

/** Who sends a verb's requests, as the start of a sentence. */
export const clientOf = (verb: Verb = 'apply'): string => CLIENT_NAMES[VERB_TABLE[verb].client]

/** What became of one object, in a sentence or two. */
export function summaryOf({ verdict, effect, hadObject, readOnly }: WriteView, verb: Verb | undefined): string {
  if (readOnly) return READ_ONLY[readOnly]
  if (verdict.code === 0) return `${clientOf(verb)} gave up before sending it (code 0).`
  if (!verdict.accepted) return hadObject ? 'The existing object stays as it was.' : "It wasn't stored."
  if (effect) return `${effect.summary} ${effect.pods?.reason ?? ''}`
  return verb === 'store' ? 'It is in storage as it was pasted.' : 'Nothing was sent.'
}

export const isBlank = (report: Report | undefined): boolean => report?.steps[report.step]?.isBlank ?? false

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

/** Two objects of one kind and name are told apart by their namespaces. */
export const nameOf = ({ subject, namespace }: { subject: string; namespace?: string }): string =>
  namespace ? `${subject} in ${namespace}` : subject
