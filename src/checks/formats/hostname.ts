import { byteLength } from '../../values/json.ts'

const HOST_CHARACTER = '[0-9\\p{S}\\p{L}]'
const SINGLE_LABEL = new RegExp(`^${HOST_CHARACTER}-?${HOST_CHARACTER}*$`, 'u')
const INNER_LABEL = new RegExp(`^(?!-)(?:${HOST_CHARACTER}|-)+(?<!-)$`, 'u')

/** A name without dots may have a dash only in second place, so `my-host` is none. The last label has only letters. */
export function isHostname(text: string): boolean {
  const labels = text.split('.')
  if (byteLength(text) > 255 || labels.some((label) => byteLength(label) > 63)) return false
  const last = labels.pop() ?? ''
  if (labels.length === 0) return SINGLE_LABEL.test(last)
  return /^\p{L}{2,}$/u.test(last) && labels.every((label) => INNER_LABEL.test(label))
}
