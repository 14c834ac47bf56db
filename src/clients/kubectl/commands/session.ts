// One run of a command: its connection, the options that most commands share, and its terminal.
import type { Step } from '../../../scenario/scenario.ts'
import type { Address, NamedType, Request, Response, Server, WriteRequest } from '../../../server/request.ts'
import { quote } from '../../../values/go-text.ts'
import type { JsonObject } from '../../../values/json.ts'
import { userOf, withOptions } from '../../connection.ts'
import { CommandError, ServerError } from './failure.ts'
import { readBoolean, type FlagValues } from './line/flags.ts'
import type { ParsedLine } from './line/parse.ts'
import { Printer } from './output/printer.ts'
import type { CHANGE_FLAGS, GLOBAL_FLAGS, VALIDATE } from './shared-flags.ts'
import type { Transcript } from './transcript.ts'

export type DryRun = 'none' | 'client' | 'server'
type SharedFlags = FlagValues<
  typeof CHANGE_FLAGS & typeof VALIDATE & Pick<typeof GLOBAL_FLAGS, 'namespace' | 'as' | 'as-group'>
>

export const DRY_RUN_NOTES: Record<DryRun, string> = { none: '', client: ' (dry run)', server: ' (server dry run)' }

/** kubectl logs its notes on the old spellings, with a time and a place in its source before them. */
export function dryRunOf(value: string | undefined, remarks: string[]): DryRun {
  if (value === undefined || value === 'none' || value === 'client' || value === 'server') return value ?? 'none'
  const isOn = value === 'unchanged' || readBoolean(value)
  if (isOn === undefined)
    throw new CommandError(`Invalid dry-run value (${value}). Must be "none", "server", or "client".`)
  const meant = isOn ? 'client' : 'none'
  const old = value === 'unchanged' ? '--dry-run is deprecated' : `--dry-run=${value} is deprecated (boolean value)`
  remarks.push(`${old} and can be replaced with --dry-run=${meant}.`)
  return meant
}

function validationOf(value = 'strict'): WriteRequest['validation'] {
  if (value === 'strict' || value === 'warn' || value === 'ignore') return value
  const isOn = readBoolean(value)
  if (isOn !== undefined) return isOn ? 'strict' : 'ignore'
  throw new CommandError(
    `invalid - validate option ${quote(value)}; must be one of: strict (or true), warn, ignore (or false)`,
  )
}

export class Session {
  readonly server: Server
  /** The namespace that a flag or the step's option names. */
  readonly statedNamespace: string | undefined
  readonly dryRun: DryRun
  readonly printer: Printer
  /** The time of the last read, in milliseconds. */
  now = 0
  readonly #flags: SharedFlags
  readonly #validation: WriteRequest['validation']
  #types: NamedType[] | undefined

  constructor(
    server: Server,
    readonly step: Step,
    readonly line: ParsedLine,
    environment: ReadonlyMap<string, string>,
    readonly transcript: Transcript,
  ) {
    const flags = (this.#flags = line.flags as SharedFlags)
    if (flags['as-group'] && !flags.as)
      throw new CommandError(`requesting uid, groups or user-extra for  without impersonating a user`)
    this.server = flags.as
      ? withOptions(server, { user: userOf({ as: flags.as, asGroups: flags['as-group'] }) })
      : server
    this.statedNamespace = flags.namespace || step.namespace || undefined
    this.dryRun = dryRunOf(flags['dry-run'], transcript.remarks)
    transcript.isDryRun = this.dryRun !== 'none'
    const validation = 'validate' in line.command.flags ? validationOf(flags.validate) : undefined
    this.#validation = server.release.since(25) ? validation : undefined
    this.printer = new Printer(flags, environment, transcript.caveats)
  }

  get namespace(): string {
    return this.statedNamespace ?? 'default'
  }

  /** The command as `--record` writes it into an annotation. */
  get changeCause(): string | undefined {
    if (!this.#flags.record) return undefined
    const { path, args, uses } = this.line

    return [path, ...args, ...uses.map(({ name, text }) => `--${name}=${text}`)].join(' ')
  }

  /** An error that points to the command's help. */
  usageError(message: string): CommandError {
    return new CommandError(`${message}\nSee '${this.line.path} -h' for help and examples`)
  }

  /** Where the first word that holds this text starts. */
  offsetOf(text: string): number | undefined {
    return this.line.rest.find((word) => word.text.includes(text))?.start
  }

  async types(): Promise<NamedType[]> {
    return (this.#types ??= (await this.server.handle({ method: 'TYPES' })).types ?? [])
  }

  async read(request: Extract<Request, { method: 'GET' | 'LIST' }>): Promise<Response> {
    const response = await this.server.handle(request)
    this.transcript.recordRead(response)
    this.now = response.date ?? this.now
    return response
  }

  /**
   * Sends a write, and returns the object as it then is. A refusal is thrown, with `preamble` before it where kubectl
   * puts words of its own there.
   */
  async write(
    address: Address,
    request: Omit<WriteRequest, keyof Address>,
    preamble?: string,
  ): Promise<JsonObject | null> {
    const whole: WriteRequest = {
      ...address,
      fieldManager: this.#flags['field-manager'] ?? this.line.command.fieldManager,
      userAgent: 'kubectl',
      validation: this.#validation,
      ...(this.dryRun === 'server' && { dryRun: true }),
      ...request,
    }
    const response = await this.server.handle(whole)
    this.transcript.record({ request: whole, response })
    if (response.refusal) throw new ServerError(response.refusal, preamble)
    return response.object ?? null
  }

  /** Goes on after a failure, as kubectl does from one object to the next. */
  async attempt(act: () => Promise<void>): Promise<void> {
    try {
      await act()
    } catch (error) {
      if (!(error instanceof CommandError)) throw error
      this.transcript.fail(error)
    }
  }

  printLine(text: string): void {
    this.transcript.print(`${text}\n`)
  }

  warn(text: string): void {
    this.transcript.remarks.push(`Warning: ${text}`)
  }

  /** `deployment.apps/web scaled`, or the object in the format that `-o` names. `shape` is for an object that kubectl holds as a Go struct. */
  report(object: JsonObject | null, done: string, shape?: Address['resource']['shape']): void {
    const note = this.line.command.hidesDryRun ? '' : DRY_RUN_NOTES[this.dryRun]
    if (object) this.transcript.print(this.printer.text(object, done + note, shape))
  }
}
