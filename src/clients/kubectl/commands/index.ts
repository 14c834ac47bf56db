// The verb `kubectl`: runs one command line against the server.
import type { Step } from '../../../scenario/scenario.ts'
import type { Server } from '../../../server/request.ts'
import type { Performed } from '../../call.ts'
import { CommandError, NotModelled } from './failure.ts'
import { checkKnown, HELP_CAVEAT, helpText } from './help.ts'
import { invocationOf, parseRoute, routeOf } from './line/parse.ts'
import { splitWords } from './line/words.ts'
import { Session } from './session.ts'
import { Transcript } from './transcript.ts'
import { KUBECTL } from './tree.ts'

async function runLine(server: Server, step: Step, transcript: Transcript): Promise<void> {
  const { words: all, caveats, fault } = splitWords(step.submitted)
  if (all.length === 0) throw fault ?? new CommandError('type a command, such as: kubectl get all')
  const { environment, words } = invocationOf(all)
  const asksHelp = words[0]?.text === 'help'
  const route = routeOf(KUBECTL, asksHelp ? words.slice(1) : words)
  // What is wrong with `kubectl apply -f - <<EOF` is the command, more than the shell's part.
  if (fault && route.command.unmodelled === undefined) throw fault
  for (const caveat of caveats) transcript.caveats.add(caveat)
  const variable = [...environment.keys()].find((name) => name !== 'KUBECTL_KYAML')
  if (variable) throw new NotModelled(`The variable ${variable}`, 'Leave it out.').at(0)
  checkKnown(route)
  const line = parseRoute(route)
  const { command, flags, args } = line
  transcript.remarks.push(...line.remarks)
  if (asksHelp || flags.help || !command.run) {
    transcript.caveats.add(HELP_CAVEAT)
    transcript.print(helpText(route))
    if (!asksHelp && !flags.help && command !== KUBECTL)
      throw new CommandError(`${route.path} needs one of its commands`)
    return
  }
  await command.run(new Session(server, step, line, environment, transcript), flags, args)
  const warnings = transcript.warningCount
  if (flags['warnings-as-errors'] && warnings > 0 && !transcript.hasFailed)
    throw new CommandError(`${warnings} ${warnings === 1 ? 'warning' : 'warnings'} received`)
}

export async function performCommand(server: Server, step: Step): Promise<Performed[]> {
  const transcript = new Transcript(step.submitted)
  try {
    await runLine(server, step, transcript)
  } catch (error) {
    if (!(error instanceof CommandError)) throw error
    transcript.fail(error)
  }
  return transcript.results()
}
