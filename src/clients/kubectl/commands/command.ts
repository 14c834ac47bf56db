// What a command is: its names, its flags, and what it does.
import type { Flag, FlagValues } from './line/flags.ts'
import type { Session } from './session.ts'

export interface KubectlFlag extends Flag {
  required?: true
  /** What kubectl says after "has been deprecated, ". */
  deprecated?: string
  /** kubectl has the flag, and we don't: what to do instead. */
  unmodelled?: string
  /** For completion. */
  values?: readonly string[]
}

export type FlagTable = Record<string, KubectlFlag>

export interface Command<Table extends FlagTable = FlagTable> {
  name: string
  aliases?: string[]
  summary: string
  flags: Table
  subcommands?: Command[]
  /** What its first words name, for completion: objects as `TYPE NAME` or `TYPE/NAME`, or Nodes by name alone. */
  takes?: 'objects' | 'nodes'
  /** Its field manager, unless a flag names one. Without any, the server goes by the client's name. */
  fieldManager?: string
  /** Its last line doesn't say that a run was dry. */
  hidesDryRun?: true
  /** kubectl has the command, and we don't: what to do instead. */
  unmodelled?: string
  /** Absent for a command that only groups others. Throws a CommandError. */
  run?(session: Session, flags: FlagValues<Table>, args: string[]): Promise<void>
}

/** Gives `run` the types of the command's own flags. */
export const defineCommand = <Table extends FlagTable>(command: Command<Table>): Command => command as Command

export const unmodelledCommand = (name: string, advice: string): Command => ({
  name,
  summary: 'Not modelled',
  flags: {},
  unmodelled: advice,
})
