import type { Write } from '../engine/write.ts'
import { valueAt } from '../values/path.ts'
import type { Verdict } from './views.ts'

const WORDS: Record<number, string> = {
  0: 'Not sent',
  200: 'OK',
  201: 'Created',
  202: 'Accepted',
  400: 'Bad Request',
  403: 'Forbidden',
  404: 'Not Found',
  405: 'Method Not Allowed',
  409: 'Conflict',
  413: 'Too Large',
  415: 'Unsupported Media Type',
  422: 'Invalid',
  500: 'Internal Error',
}

function subjectOf({ address, submitted, current, document }: Write): string {
  const kind = address?.resource.kind ?? valueAt(submitted, ['kind'])
  const name = valueAt(current, ['metadata', 'name']) ?? address?.name ?? valueAt(submitted, ['metadata', 'name'])
  if (typeof kind !== 'string') return `Document ${document + 1}`
  return typeof name === 'string' && name ? `${kind}/${name}` : kind
}

export function verdictOf(write: Write): Verdict {
  const { accepted, code, refusal, warnings, caveats } = write
  return {
    accepted,
    code,
    word: refusal?.status.reason === 'AlreadyExists' ? 'Already Exists' : (WORDS[code] ?? 'Refused'),
    subject: subjectOf(write),
    hasWarning: warnings.length > 0,
    hasCaveat: caveats.length > 0,
  }
}
