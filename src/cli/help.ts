// The texts of `--help`.
import { OFFERED_RELEASES } from '../workbench/cli-entry.ts'
import type { Command } from './command.ts'
import { flagUsage, type FlagTable } from './flags.ts'

const EXIT_HELP = 'Exit codes: 0 accepted, 1 refused, 2 a wrong call or an unreadable file.'

function table(rows: { name: string; summary: string }[]): string {
  const width = Math.max(...rows.map(({ name }) => name.length))
  return rows.map(({ name, summary }) => `  ${name.padEnd(width)}  ${summary}`).join('\n')
}

export const flagsHelp = (flags: FlagTable): string =>
  table(Object.entries(flags).map(([name, flag]) => ({ name: flagUsage(name, flag), summary: flag.help })))

export const overview = (
  commands: { name: string; summary: string }[],
): string => `What would the Kubernetes API server do with this write, and why? No cluster is needed.

Usage: kube-whatif COMMAND [flags]

${table(commands)}

kubectl's own commands work too, on the objects of --existing:
  get, scale, label, annotate, set, rollout, expose, autoscale, edit, taint, cordon, uncordon,
  create TYPE NAME, delete TYPE NAME, run NAME --image IMAGE

Examples:
  kube-whatif apply -f app.yaml -o yaml
  kube-whatif replace -f service.yaml --existing live.yaml -o diff --explain
  kube-whatif scale deploy/web --replicas=5 --existing live.yaml
  helm template . | kube-whatif apply --server-side --kubernetes 1.30 -f -
  kube-whatif review old/ new/ --verb helm
  kube-whatif upgrade -f manifests -R --from 1.33 --to 1.36

Releases: ${OFFERED_RELEASES.map(({ name }) => name).join(' ')}
${EXIT_HELP}
Use "kube-whatif COMMAND --help" for a command's flags, and --version for the version.`

export const helpOf = ({ summary, usage, flags, exitCodes = EXIT_HELP }: Command): string =>
  [
    `${summary}.`,
    `Usage:\n${usage.map((line) => `  kube-whatif ${line}`).join('\n')}`,
    `Flags:\n${flagsHelp(flags)}`,
    exitCodes,
  ].join('\n\n')
