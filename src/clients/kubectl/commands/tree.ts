// Every command that kubectl has.
import { autoscale } from './autoscale.ts'
import { unmodelledCommand, type Command } from './command.ts'
import { cordon, uncordon } from './cordon.ts'
import { create } from './create/index.ts'
import { remove } from './delete.ts'
import { edit } from './edit.ts'
import { expose } from './expose.ts'
import { get } from './get.ts'
import { annotate, label } from './label.ts'
import { patch } from './patch.ts'
import { rollout } from './rollout.ts'
import { run } from './run.ts'
import { scale } from './scale.ts'
import { set } from './set/index.ts'
import { taint } from './taint.ts'

const lacking = (names: string[], advice: string): Command[] => names.map((name) => unmodelledCommand(name, advice))

export const KUBECTL: Command = {
  name: 'kubectl',
  summary: 'The commands that are modelled',
  flags: {},
  subcommands: [
    get,
    scale,
    label,
    annotate,
    set,
    rollout,
    expose,
    autoscale,
    run,
    create,
    edit,
    patch,
    remove,
    taint,
    cordon,
    uncordon,
    ...['apply', 'replace', 'diff'].map((name) =>
      unmodelledCommand(
        name,
        `A command reads no files here: choose the verb "kubectl ${name === 'diff' ? 'apply' : name}", and paste the manifest.`,
      ),
    ),
    ...lacking(['logs', 'exec', 'attach', 'cp', 'debug', 'port-forward', 'top'], 'No container runs here.'),
    ...lacking(['wait', 'events'], 'No controller runs here, so nothing happens between two steps.'),
    ...lacking(['describe'], 'Use "kubectl get" with -o yaml.'),
    ...lacking(['drain'], 'Its first half is "kubectl cordon".'),
    ...lacking(['explain'], "The page's editor describes the field under the pointer."),
    ...lacking(['auth'], 'Everybody is authorised here.'),
    ...lacking(['kustomize'], 'Run it yourself, and give its output as the manifest.'),
    ...lacking(
      ['config', 'cluster-info', 'proxy', 'version'],
      "There is one cluster here, the scenario's, and the client is kubectl 1.34.",
    ),
    ...lacking(['api-resources', 'api-versions', 'certificate', 'completion', 'plugin', 'options', 'alpha'], ''),
  ],
}
