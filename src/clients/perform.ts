// Hands a step to the client that its verb names.
import type { Step, Target, Verb } from '../scenario/scenario.ts'
import type { Server } from '../server/request.ts'
import type { Performed } from './call.ts'
import { userOf, withOptions } from './connection.ts'
import { put, rawApply } from './controller/requests.ts'
import { clientSideApply } from './kubectl/client-side-apply.ts'
import { performManifests, type ManifestVerb } from './kubectl/each-manifest.ts'
import { performPatch } from './kubectl/patch.ts'
import { serverSideApply } from './kubectl/server-side-apply.ts'
import { create, remove, replace } from './kubectl/simple-verbs.ts'
import { store } from './store.ts'

/** `lastWritten` is a patch's target where the step names none. */
type Client = (server: Server, step: Step, lastWritten: Target | undefined) => Promise<Performed[]>

const forEachManifest =
  (act: ManifestVerb): Client =>
  (server, step) =>
    performManifests(server, step, act)

const patch: Client = async (server, step, lastWritten) => [
  await performPatch(server, step, step.target ?? lastWritten),
]
const helm: Client = async (server, step) => (await import('./helm/index.ts')).performHelm(server, step)
const command: Client = async (server, step) =>
  (await import('./kubectl/commands/index.ts')).performCommand(server, step)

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

export const perform: Client = (server, step, lastWritten) =>
  CLIENTS[step.verb](step.as ? withOptions(server, { user: userOf(step) }) : server, step, lastWritten)
