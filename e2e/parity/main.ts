// npm run parity -- --help
import { own } from '../../src/values/json.ts'
import { custom } from './commands/custom.ts'
import { fresh } from './commands/fresh.ts'
import { judge } from './commands/judge.ts'
import type { Command } from './commands/options.ts'
import { record } from './commands/record.ts'
import { rerecord } from './commands/rerecord.ts'
import { show } from './commands/show.ts'

const COMMANDS: Record<string, Command> = { fresh, custom, record, rerecord, judge, show }

const HELP = [
  'Compares the engine with real Kubernetes API servers.\n\nUsage: npm run parity -- [COMMAND] …    (fresh, if none is named)',
  ...Object.values(COMMANDS).map(({ help }) => help),
  'The servers come from conda-forge through micromamba, into $KUBE_BINARIES or ~/.cache/kube-binaries.\n' +
    'Exit status: 0 if every case is the same, 1 if one differs, 2 if the command could not be carried out.',
].join('\n\n')

async function main(args: string[]): Promise<boolean> {
  if (args.includes('--help') || args.includes('-h')) {
    console.log(HELP)
    return true
  }
  const [name = 'fresh', ...rest] = args[0]?.startsWith('-') ? ['fresh', ...args] : args
  const command = own(COMMANDS, name)
  if (!command) throw new Error(`There is no command "${name}". See npm run parity -- --help.`)
  return command.run(rest)
}

// A running server is stopped on exit, which a signal or a closed pipe would skip.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(130))
process.stdout.on('error', () => process.exit(141))
process.setMaxListeners(0)

try {
  process.exitCode = (await main(process.argv.slice(2))) ? 0 : 1
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 2
}
