// lessons.test.ts holds the solutions against a real server's recording. Here the checks are held against answers.
import { describe, expect, test } from 'vitest'
import { workbench } from '../../src/workbench.ts'
import { solved } from './claims.ts'
import { readLessons } from './files.ts'

const command = (line) => ({ verb: 'kubectl', submitted: `kubectl ${line}` })
const patch = (type, submitted) => ({ verb: `${type}-patch`, submitted })
const containers = (list) => `spec: {template: {spec: {containers: ${list}}}}`
const edited = (before, after) => (step) => ({ submitted: step.submitted.replace(before, after) })

/** For each task: a tempting wrong answer with the checks that it misses, and a right one that isn't the solution. */
const ANSWERS = {
  'scale-up/2': {
    wrong: patch('merge', 'spec: {replica: 5}'),
    misses: ['It asks for five replicas'],
    right: patch('merge', 'spec: {replicas: 5}'),
  },
  'new-image/2': {
    wrong: patch('merge', containers('[{name: web, image: "example.com/web:2.0"}]')),
    misses: ['`proxy` still runs 3.2'],
    right: patch('strategic', containers('[{name: web, image: "example.com/web:2.0"}]')),
  },
  'relabel/2': {
    wrong: patch('merge', 'metadata: {labels: {team: shop, stage: live}}'),
    misses: ['`canary` is gone'],
    right: patch('merge', 'metadata: {labels: {stage: live, canary: null}}'),
  },
  'expose/2': {
    wrong: command('expose deployment web --port=80'),
    misses: ['Port 80 leads to 8080'],
    right: command('create service clusterip web --tcp=80:8080'),
  },
  'mend-manifest/2': {
    wrong: edited(/app: web\n/g, 'app: webapp\n'),
    misses: ['The Service selects its pods'],
    right: edited('256Mi', '512Mi'),
  },
  'remove-variable/2': {
    wrong: patch(
      'strategic',
      containers('[{name: web, env: [{name: REGION, value: north}, {name: PORT, value: "8080"}]}]'),
    ),
    misses: ['`DEBUG` is gone'],
    right: patch('json', '[{op: remove, path: /spec/template/spec/containers/0/env/1}]'),
  },
  'rotate-secret/2': {
    wrong: patch('merge', 'data: {password: sunshine}'),
    misses: ['A pod reads `sunshine`'],
    right: command(`patch secret database -p '{"data":{"password":"c3Vuc2hpbmU="}}'`),
  },
  'switch-strategy/2': {
    wrong: patch('merge', 'spec: {strategy: {type: Recreate, rollingUpdate: {}}}'),
    misses: ['The existing Deployment is updated', 'Its strategy is `Recreate`', 'It still has two replicas'],
    right: patch('json', '[{op: replace, path: /spec/strategy, value: {type: Recreate}}]'),
  },
  'settle-conflict/3': {
    wrong: command('set image deployment/web web=example.com/web:2.0 --field-manager=pipeline'),
    misses: ['Only the apply of `pipeline` owns the image'],
    right: { verb: 'raw-apply' },
  },
  'autoscale/2': {
    wrong: command('autoscale deployment web --max=10'),
    misses: ['From 4 to 10'],
    right: {
      verb: 'create',
      submitted: `{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: mine},
        spec: {minReplicas: 4, maxReplicas: 10, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}}`,
    },
  },
  'autoscale/3': {
    wrong: command('scale deployment web --replicas=4'),
    misses: ['Another manager owns `replicas`'],
    right: { fieldManager: undefined },
  },
  'autoscale/4': {
    wrong: { fieldManager: undefined },
    misses: ['`pipeline` no longer owns `replicas`'],
    right: { verb: 'raw-apply' },
  },
}

const tasks = readLessons().flatMap(([name, lesson]) =>
  lesson.steps.flatMap(({ task }, index) => (task ? [{ id: `${name}/${index + 1}`, lesson, index }] : [])),
)

/** The checks that an answer misses, with the earlier tasks solved. The answer is laid over the solution. */
async function missedBy(answer, lesson, index) {
  const { steps } = solved(lesson)
  const step = { ...steps[index], ...(typeof answer === 'function' ? answer(steps[index]) : answer) }
  const results = await workbench.assertions({ ...lesson, steps: steps.with(index, step) }, { step: index })
  expect(results.filter(({ isFaulty }) => isFaulty)).toEqual([])
  expect(results).toHaveLength(step.task.checks.length)
  return step.task.checks.filter((_, at) => !results[at].holds)
}

test('every task has its answers here', () => {
  expect(tasks.map(({ id }) => id)).toEqual(Object.keys(ANSWERS))
})

describe.each(tasks)('$id', ({ id, lesson, index }) => {
  test('opens unsolved', async () => {
    expect(await missedBy({ force: undefined, ...lesson.steps[index] }, lesson, index)).not.toEqual([])
  })

  test('takes its solution, and another way there', async () => {
    expect(await missedBy({}, lesson, index)).toEqual([])
    expect(await missedBy(ANSWERS[id].right, lesson, index)).toEqual([])
  })

  test('sees through a tempting wrong answer', async () => {
    expect(await missedBy(ANSWERS[id].wrong, lesson, index)).toEqual(ANSWERS[id].misses)
  })
})

test('the count falls to one if the pipeline lets go before replicas has another owner', async () => {
  const { lesson } = tasks.find(({ id }) => id === 'autoscale/4')
  const skipped = { ...lesson, steps: lesson.steps.toSpliced(2, 1) }
  expect(await missedBy({}, skipped, 2)).toEqual(['The write leaves four replicas'])
})
