// Hands a step to the client that its verb names.
import { takesOption, type Step, type Verb } from '../scenario/scenario.ts'
import type { Server } from '../server/request.ts'
import { once } from '../values/once.ts'
import { userOf, withOptions } from './connection.ts'
import { put, rawApply } from './controller/requests.ts'
import type { History, StepResult } from './history.ts'
import { clientSideApply } from './kubectl/client-side-apply.ts'
import { performManifests, type ManifestVerb } from './kubectl/each-manifest.ts'
import { create, remove, replace } from './kubectl/simple-verbs.ts'
import { store } from './store.ts'

type Client = (server: Server, step: Step, history: History) => Promise<StepResult>

const loadPatch = once(() => import('./kubectl/patch.ts'))
const loadServerSideApply = once(() => import('./kubectl/server-side-apply.ts'))

const serverSideApply: ManifestVerb = async (call, manifest) =>
  (await loadServerSideApply()).serverSideApply(call, manifest)

const forEachManifest =
  (act: ManifestVerb): Client =>
  async (server, step, { prunable }) => {
    if (step.flags?.length && takesOption(step.verb, 'flags'))
      return (await import('./kubectl/commands/manifest-flags.ts')).performFlaggedStep(server, step, act, prunable)
    const performed = await performManifests(server, step, act)
    if (!step.prune || !takesOption(step.verb, 'prune')) return { performed }
    return (await import('./prune.ts')).withPruning(server, step, performed, prunable)
  }

const patch: Client = async (server, step, { lastWritten }) => {
  const { performPatch } = await loadPatch()
  const implied = lastWritten && { ...lastWritten, namespace: step.namespace || lastWritten.namespace }
  return { performed: [await performPatch(server, step, step.target ?? implied)] }
}

const helm: Client = async (server, step, history) =>
  (await import('./helm/index.ts')).performHelm(server, step, history)

const command: Client = async (server, step) => ({
  performed: await (await import('./kubectl/commands/index.ts')).performCommand(server, step),
})

const CLIENTS: Record<Verb, Client> = {
  store: forEachManifest(store),
  create: forEachManifest(create),
  replace: forEachManifest(replace),
  apply: forEachManifest(clientSideApply),
  'server-side-apply': forEachManifest(serverSideApply),
  'strategic-patch': patch,
  'merge-patch': patch,
  'json-patch': patch,
  delete: forEachManifest(remove),
  kubectl: command,
  helm,
  helm3: helm,
  'raw-apply': forEachManifest(rawApply),
  put: forEachManifest(put),
}

export const perform: Client = (server, step, history) =>
  CLIENTS[step.verb](step.as ? withOptions(server, { user: userOf(step) }) : server, step, history)
