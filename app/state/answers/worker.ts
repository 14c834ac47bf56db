// The worker's side: answers one call of the workbench for each message.
import { workbench } from '../../../src/workbench.ts'
import type { Answer, Question } from './lane.ts'

const reply = (answer: Answer): void => self.postMessage(answer)

self.addEventListener('message', ({ data: { name, args } }: MessageEvent<Question>) => {
  const call = workbench[name] as (...given: unknown[]) => Promise<unknown>
  call(...args)
    .then((value) => reply({ value }))
    .catch((error: unknown) => {
      const { name: kind, message } = error instanceof Error ? error : new Error(String(error))
      reply({ failure: { kind: kind === 'ScenarioError' ? 'scenario' : 'crash', message } })
    })
})
