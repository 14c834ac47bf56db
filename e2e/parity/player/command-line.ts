// A kubectl command line as its words. Only a command that talks to the player's own server, and reads no file, passes.

const COMMANDS =
  /^(get|label|annotate|scale|autoscale|set|expose|run|edit|create|delete|patch|rollout|taint|cordon|uncordon)$/
const REFUSED_FLAG =
  /^(-[sfkwi]|--(server|kubeconfig|context|cluster|filename|kustomize|raw|watch|from[-_]file|from[-_]env[-_]file|patch[-_]file|attach|stdin|edit|cert|key|cache[-_]dir|profile[-_]output)(=|$))/
/** Several short flags in one word could hide one of those. These take a value, so the rest of their word is that. */
const JOINED_FLAGS = /^-[^-=onlpc][^-=]/
const WORD = /(?:[^\s'"]|'[^']*'|"(?:\\.|[^"\\])*")+/g
const QUOTED = /'([^']*)'|"((?:\\.|[^"\\])*)"/g

export function checkFlags(words: string[]): void {
  const refused = words.find((word) => REFUSED_FLAG.test(word) || JOINED_FLAGS.test(word))
  if (refused) throw new Error(`the player doesn't pass ${refused} to kubectl`)
}

const unquoted = (word: string): string =>
  word.replace(QUOTED, (_, single?: string, double = '') => single ?? String(double).replace(/\\(["\\$`])/g, '$1'))

/** Without the word `kubectl`. Throws for a command that the player doesn't run. */
export function commandWords(line: string): string[] {
  const words = (line.replaceAll('\\\n', ' ').match(WORD) ?? []).map(unquoted)
  if (words[0] === 'kubectl') words.shift()
  if (!COMMANDS.test(words[0] ?? '')) throw new Error(`the player doesn't run this command: ${line}`)
  checkFlags(words.includes('--') ? words.slice(0, words.indexOf('--')) : words)
  return words
}
