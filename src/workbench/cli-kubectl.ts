// What the command needs to hand one of kubectl's own commands to the engine.
import { CommandError } from '../clients/kubectl/commands/failure.ts'
import { typesNamed } from '../clients/kubectl/commands/find-type.ts'
import { checkKnown, helpText } from '../clients/kubectl/commands/help.ts'
import { parseRoute, routeOf } from '../clients/kubectl/commands/line/parse.ts'
import { KUBECTL } from '../clients/kubectl/commands/tree.ts'
import type { PlayedStep } from '../engine/engine.ts'
import { namedTypes } from '../server/named-types.ts'
import type { NamedType } from '../server/request.ts'

export { joinWords } from '../clients/kubectl/commands/line/words.ts'

/**
 * The command that the words name, and its help if they ask for that. Nothing if kubectl has no such command. Throws a
 * CommandError for a wrong call, and for one that isn't modelled.
 */
export function checkCall(words: string[]): { path: string; help?: string } | undefined {
  const route = routeOf(
    KUBECTL,
    words.map((text) => ({ text, start: 0, end: 0 })),
  )
  if (route.command === KUBECTL) return undefined
  checkKnown(route)
  const { command, flags, path } = parseRoute(route)
  if (flags.help) return { path, help: helpText(route) }
  if (!command.run) throw new CommandError(`${path} needs one of its commands\n${helpText(route)}`)
  return { path }
}

/** The types that a word such as `deploy` or `deployments.v1.apps` may mean in this cluster, the preferred one first. */
export const typesMeantBy = (word: string, { cluster }: Pick<PlayedStep, 'cluster'>): NamedType[] =>
  typesNamed(namedTypes(cluster), word)
