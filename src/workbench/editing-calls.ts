// What the editors, Share and Loop ask of the worker. Each call loads its code when it is first made.
import type { Engine } from '../engine/engine.ts'
import type { Scenario } from '../scenario/scenario.ts'
import type { GivenFile } from './files.ts'
import type { LoopSettings } from './light-views.ts'
import type { Focus } from './views.ts'

export const editingCalls = (engine: Engine) => ({
  /** Undefined for a text that doesn't parse. */
  isLive: async (text: string) => (await import('./files.ts')).isLive(text),

  readFiles: async (files: GivenFile[], mustBeScenario: boolean) =>
    (await import('./files.ts')).readFiles(files, mustBeScenario),

  printScenario: async (scenario: Scenario) => (await import('./files.ts')).printScenario(scenario),

  completeCommand: async (scenario: Scenario, step: number, text: string, offset: number) =>
    (await import('./command-completion.ts')).completeCommand(engine, scenario, step, text, offset),

  /** The text that `kubectl edit` opens. */
  editable: async (scenario: Scenario, { step }: Focus) => (await engine.play(scenario))[step]?.writes[0]?.editable,

  clusterReport: async (scenario: Scenario) => (await import('./cluster-text.ts')).clusterReportOf(engine, scenario),

  clusterForLink: async (scenario: Scenario) => (await import('./cluster-text.ts')).clusterForLink(scenario),

  findSecrets: async (scenario: Scenario) => (await import('./secrets/index.ts')).findSecrets(engine, scenario),

  markdown: async (scenario: Scenario, link: string) =>
    (await import('./markdown.ts')).markdownOf(scenario, await engine.play(scenario), link),

  loop: async (scenario: Scenario, focus: Required<Focus>, settings: LoopSettings) =>
    (await import('../explain/views/loop.ts')).loopView(engine, scenario, focus, settings),
})
