const SERVER_KEY = /^(\s*)"?(?:uid|resourceVersion)"?\s*:\s*(?!""|''|null)\S/
const IN_FLOW_METADATA = /\bmetadata"?\s*:\s*\{(?:[^{}[\]]|\{[^{}]*\}|\[[^[\]]*\])*?\b(?:uid|resourceVersion)"?\s*:/
const METADATA = /^[\s-]*"?metadata"?\s*:/
/** A live object shows its uid long before this; the rest isn't worth a pause between keystrokes. */
const LOOKED_AT = 300_000

/** Whether the text came from `kubectl get`: its metadata has a uid or a resourceVersion. An owner's uid isn't one. */
export function looksLive(text: string): boolean {
  const parents: { indent: number; line: string }[] = []
  for (const line of text.slice(0, LOOKED_AT).split('\n')) {
    const indent = line.search(/[^\s\uFEFF]/)
    if (indent < 0 || line[indent] === '#') continue
    while ((parents.at(-1)?.indent ?? -1) >= indent) parents.pop()
    if (SERVER_KEY.test(line) && METADATA.test(parents.at(-1)?.line ?? '')) return true
    const isAnnotation = parents.at(-1)?.line.includes('annotations') || parents.at(-2)?.line.includes('annotations')
    if (!isAnnotation && IN_FLOW_METADATA.test(line.slice(0, 5000))) return true
    parents.push({ indent, line })
  }
  return false
}
