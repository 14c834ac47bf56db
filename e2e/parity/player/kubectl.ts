// The real kubectl, and the call that each verb stands for.
import { spawn } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import type { Step, Verb } from '../../../src/index.ts'
import { isPatchVerb } from '../../../src/scenario/scenario.ts'
import { binary, CLIENT_RELEASE } from '../cluster/binaries.ts'
import { groupOf } from '../cluster/discovery.ts'
import { checkFlags, commandWords } from './command-line.ts'
import type { Served } from './served.ts'

export interface Ran {
  succeeded: boolean
  terminal: string
}

const flag = (name: string, value: string | undefined): string[] => (value ? [`--${name}=${value}`] : [])
const commandOf = (verb: Verb): string[] => (verb === 'server-side-apply' ? ['apply', '--server-side'] : [verb])

/** Saves the step's text. Opened again, it prints kubectl's comment on what was wrong, and changes nothing. */
const EDITOR = `#!/bin/sh
if [ -f edited.txt ]; then mv edited.txt "$1"; else grep '^# .' "$1" | tail -n +4 >&2; fi
`
/** What kubectl prints of its temporary file, and because that editor gave up. */
const GIVING_UP =
  /^(A copy of your changes has been stored to .*|You can run `kubectl replace -f .*|error: Edit cancelled, no valid changes were saved.)\n?/gm

/** The time, the process and the source line before one of kubectl's log lines. */
const LOG_HEADER = /^[IWEF]\d{4} [\d:.]+ +\d+ \S+\] /gm

/** The nearest that kubectl has to a step's `prune`. */
const pruneFlags = ({ prune, flags = [] }: Step): string[] =>
  prune ? ['--prune', ...(flags.some((word) => /^(-l|--selector)/.test(word)) ? [] : ['--all'])] : []

export class Kubectl {
  constructor(
    readonly server: string,
    /** Its working folder and home. */
    readonly home: string,
    /** Where it keeps what it has discovered. */
    readonly cache: string,
  ) {}

  #run(args: string[], input = '', variables = {}): Promise<Ran & { stdout: string }> {
    const env = { KUBECONFIG: '/dev/null', HOME: this.home, GOGC: 'off', GOMAXPROCS: '1', ...variables }
    const all = [`--server=${this.server}`, `--cache-dir=${this.cache}`, ...args]
    const child = spawn(binary(CLIENT_RELEASE, 'kubectl'), all, { env, timeout: 90_000, cwd: this.home })
    // It may exit without reading its input.
    child.stdin.on('error', () => {}).end(input)
    let stdout = ''
    let stderr = ''
    child.stdout.setEncoding('utf8').on('data', (text: string) => (stdout += text))
    child.stderr.setEncoding('utf8').on('data', (text: string) => (stderr += text))
    return new Promise((resolve, reject) => {
      child.on('error', reject).on('close', (exit) => {
        if (exit === null) reject(new Error('kubectl did not finish'))
        else resolve({ succeeded: exit === 0, terminal: (stderr.replace(LOG_HEADER, '') + stdout).trimEnd(), stdout })
      })
    })
  }

  /** A manifest as kubectl reads it. */
  async read(text: string): Promise<Served> {
    const args = ['patch', '--local', '--type=json', '-p', '[]', '--show-managed-fields', '-o', 'json', '-f', '-']
    const { succeeded, terminal, stdout } = await this.#run(args, text)
    if (!succeeded) throw new Error(`store and a controller's verbs need a readable manifest: ${terminal}`)
    return JSON.parse(stdout) as Served
  }

  perform(step: Step): Promise<Ran> {
    const { verb, submitted, subresource, fieldManager, force, validate = 'strict', namespace } = step
    const more = [...(step.flags ?? []), ...pruneFlags(step)]
    checkFlags(more)
    if (verb === 'kubectl') return this.#command(step)
    if (verb === 'delete')
      return this.#run(['delete', '--wait=false', '-f', '-', ...flag('namespace', namespace), ...more], submitted)
    const flags = [...flag('subresource', subresource), ...flag('field-manager', fieldManager), ...more]
    if (isPatchVerb(verb)) return this.#patch(step, flags)
    if (force && verb === 'server-side-apply') flags.push('--force-conflicts')
    const args = [...commandOf(verb), `--validate=${validate}`, '-f', '-', ...flag('namespace', namespace), ...flags]
    return this.#run(args, submitted)
  }

  async #command({ submitted, namespace, edited }: Step): Promise<Ran> {
    const words = commandWords(submitted)
    const args = [...flag('namespace', namespace), ...words]
    if (words[0] !== 'edit') return this.#run(args)
    const editor = path.join(this.home, 'editor.sh')
    const saved = path.join(this.home, 'edited.txt')
    fs.writeFileSync(editor, EDITOR, { mode: 0o700 })
    if (edited !== undefined) fs.writeFileSync(saved, edited)
    const { succeeded, terminal } = await this.#run(args, '', {
      KUBE_EDITOR: editor,
      TMPDIR: this.home,
      PATH: '/usr/bin:/bin',
    })
    fs.rmSync(saved, { force: true })
    return { succeeded, terminal: terminal.replace(GIVING_UP, '').trimEnd() }
  }

  #patch({ verb, submitted, target, namespace }: Step, flags: string[]): Promise<Ran> {
    if (!target) throw new Error('a patch needs a target, or an earlier step that succeeded')
    fs.writeFileSync(path.join(this.home, 'patch.yaml'), submitted)
    return this.#run([
      'patch',
      `${target.kind}.${target.apiVersion.split('/').at(-1)}.${groupOf(target.apiVersion)}`,
      target.name,
      ...flag('namespace', target.namespace ?? namespace),
      `--type=${verb.replace('-patch', '')}`,
      '--patch-file=patch.yaml',
      ...flags,
    ])
  }
}
