import type { FlagValues } from '../workbench/cli-entry.ts'
import type { FlagTable } from './flags.ts'
import type { Io } from './io.ts'

export interface Command<Table extends FlagTable = FlagTable> {
  summary: string
  /** Each line as it goes on after `kube-whatif`. */
  usage: string[]
  flags: Table
  takesWords?: boolean
  /** The help's last line, where the codes aren't the usual ones. */
  exitCodes?: string
  /** Returns the exit code. */
  act(flags: FlagValues<Table>, io: Io, words: string[]): Promise<number>
}

/** Gives `act` the types of the command's own flags. */
export const defineCommand = <Table extends FlagTable>(command: Command<Table>): Command => command as Command
