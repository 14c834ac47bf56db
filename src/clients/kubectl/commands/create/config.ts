// `kubectl create configmap` and `secret`.
import { configKey } from '../../../../checks/names.ts'
import { jsonText, quote } from '../../../../values/go-text.ts'
import type { JsonObject } from '../../../../values/json.ts'
import type { Command } from '../command.ts'
import { CommandError, NotModelled } from '../failure.ts'
import { splitPair } from '../pairs.ts'
import { BOOLEAN, COMMA_LIST, LIST, NO_FILES, STRING, unmodelled } from '../shared-flags.ts'
import { generator, type Generated } from './generator.ts'

const FROM_FILE = unmodelled(COMMA_LIST, `${NO_FILES} Use --from-literal.`)
const HASH_FLAG = { 'append-hash': BOOLEAN } as const
const SOURCE_FLAGS = { ...HASH_FLAG, 'from-literal': LIST, 'from-file': FROM_FILE, 'from-env-file': FROM_FILE } as const

interface KeyErrors {
  invalid(key: string, problems: string[]): string
  repeated(key: string): string
}

function literalsOf(literals: string[], errors: KeyErrors): Map<string, string> {
  const data = new Map<string, string>()
  for (const literal of literals) {
    const pair = splitPair(literal)
    if (!pair) throw new CommandError(`invalid literal source ${literal}, expected key=value`)
    const { key, value } = pair
    if (configKey(key).length > 0) throw new CommandError(errors.invalid(key, configKey(key)))
    if (data.has(key)) throw new CommandError(errors.repeated(key))
    data.set(key, value)
  }
  return data
}

/** kubectl swaps these hex digits, so that a hash spells no word. */
const HASH_LETTERS: Record<string, string> = { 0: 'g', 1: 'h', 3: 'k', a: 'm', e: 't' }

async function hashOf(content: JsonObject): Promise<string> {
  // A browser offers it only to a page from HTTPS or from this machine.
  const { subtle } = globalThis.crypto as Partial<typeof crypto>
  if (!subtle) throw new NotModelled('On a page that is served without HTTPS, --append-hash')
  const digest = new Uint8Array(await subtle.digest('SHA-256', new TextEncoder().encode(jsonText(content))))
  const hex = Array.from(digest.slice(0, 5), (byte) => byte.toString(16).padStart(2, '0')).join('')
  return hex.replace(/./g, (digit) => HASH_LETTERS[digit] ?? digit)
}

async function named(kind: string, name: string, content: JsonObject, appendsHash = false): Promise<Generated> {
  const suffix = appendsHash ? `-${await hashOf({ kind, name, ...content })}` : ''
  return { apiVersion: 'v1', kind, metadata: { name: name + suffix }, ...content }
}

export const configMap = generator({
  name: 'configmap',
  aliases: ['cm'],
  summary: 'Create a ConfigMap',
  flags: SOURCE_FLAGS,
  preamble: 'failed to create configmap: ',
  generate(name, flags) {
    const data = literalsOf(flags['from-literal'] ?? [], {
      invalid: (key, problems) => `${quote(key)} is not a valid key name for a ConfigMap: ${problems.join(',')}`,
      repeated: (key) =>
        `cannot add key ${quote(key)}, another key by that name already exists in Data for ConfigMap ${quote(name)}`,
    })
    return named('ConfigMap', name, { data: Object.fromEntries(data) }, flags['append-hash'])
  },
})

const base64 = (text: string): string =>
  btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(''))

const SECRET_PREAMBLE = 'failed to create secret '

const generic = generator({
  name: 'generic',
  summary: 'Create a Secret from literal values',
  flags: { ...SOURCE_FLAGS, type: STRING },
  preamble: SECRET_PREAMBLE,
  generate(name, flags) {
    const literals = literalsOf(flags['from-literal'] ?? [], {
      invalid: (key, problems) => `${quote(key)} is not valid key name for a Secret ${problems.join(';')}`,
      repeated: (key) => `cannot add key ${key}, another key by that name already exists`,
    })
    const data = Object.fromEntries([...literals].map(([key, value]) => [key, base64(value)]))
    return named('Secret', name, { data, type: flags.type ?? '' }, flags['append-hash'])
  },
})

const dockerRegistry = generator({
  name: 'docker-registry',
  summary: 'Create a Secret for an image registry',
  flags: {
    ...HASH_FLAG,
    'docker-username': STRING,
    'docker-password': STRING,
    'docker-email': STRING,
    'docker-server': STRING,
    'from-file': unmodelled(COMMA_LIST, NO_FILES),
  },
  preamble: SECRET_PREAMBLE,
  generate(name, flags) {
    const { 'docker-username': username, 'docker-password': password, 'docker-email': email } = flags
    const server = flags['docker-server'] ?? 'https://index.docker.io/v1/'
    if (!username || !password || !server)
      throw new CommandError(
        'either --from-file or the combination of --docker-username, --docker-password and --docker-server is required',
      )
    // The keys stand in this order, not sorted.
    const login = Object.entries({
      username,
      password,
      ...(email && { email }),
      auth: base64(`${username}:${password}`),
    })
    const config = `{"auths":{${jsonText(server)}:{${login.map(([key, value]) => `"${key}":${jsonText(value)}`).join(',')}}}}`
    const content = { type: 'kubernetes.io/dockerconfigjson', data: { '.dockerconfigjson': base64(config) } }
    return named('Secret', name, content, flags['append-hash'])
  },
})

const KEY_FILE = unmodelled(STRING, `${NO_FILES} Create the Secret from a manifest.`)

const tls = generator({
  name: 'tls',
  summary: 'Create a Secret from the files of a certificate and its key',
  flags: { ...HASH_FLAG, cert: KEY_FILE, key: KEY_FILE },
  generate() {
    throw new CommandError('key and cert must be specified')
  },
})

export const secret: Command = {
  name: 'secret',
  summary: 'Create a Secret',
  flags: {},
  subcommands: [generic, dockerRegistry, tls],
}
