// What the existing object lost to a rule of the server, or to the way in which an apply merges.
import type { Write } from '../../../engine/write.ts'
import type { Json } from '../../../values/json.ts'
import type { Path } from '../../../values/path.ts'
import { isBlank, lastRuleAt } from '../../asked.ts'
import { byKey } from '../../dropped.ts'
import { removalOf, type Removal, type Remover } from '../../provenance/removal.ts'
import { agree, code, listed, named } from '../../words.ts'
import { grouped, hint, isByKubectl, type Group, type Sentence } from '../advice.ts'
import { causeOf } from '../causes.ts'
import type { Action, Hint } from '../hint.ts'
import { sentAgain } from '../remedies.ts'
import type { Rule } from '../rule.ts'
import type { Updated } from '../situation.ts'

interface Loss {
  /** In the existing object. */
  path: Path
  value: Json
  removal: Removal
}

function lossesTo(situation: Updated, remover: Remover): Loss[] {
  return situation.changes
    .filter(({ after }) => after === undefined)
    .flatMap(byKey)
    .flatMap(({ path, from, before }) =>
      before === undefined ? [] : [{ path: from, value: before, removal: removalOf(situation.write, from, path) }],
    )
    .filter(({ removal }) => removal.by === remover)
}

function lossHint(situation: Updated, group: Group<Loss>, say: (names: string) => Sentence[], action?: Action): Hint {
  const [{ path }] = group
  const names = listed(group.map((one) => `${named(one.path)} (${situation.show(one.path, one.value)})`))
  const cause = causeOf(situation, situation.setterOf(path))
  return hint(situation.place(path, situation.existing), say(names), action, cause)
}

export const clearedByRule: Rule<Updated> = {
  id: 'merging/cleared-by-rule',
  applies: ({ write }) =>
    write.stored &&
    write.trace.some(({ stage, after }) => stage !== 'decode' && stage !== 'ownership' && after === undefined),
  explain(situation) {
    // Where the kind's rules weren't compared, the server may well refuse instead.
    if (situation.resource.caveat) return []
    const cleared = lossesTo(situation, 'rule').filter(
      ({ path, value }) =>
        !isBlank(value) &&
        situation.written(path, situation.existing) === undefined &&
        !['storage', 'controllers'].includes(lastRuleAt(situation.write, path)?.stage ?? ''),
    )
    // Reasons that start alike, as in "Released: …", are about one event.
    return grouped(cleared, ({ removal }) => removal.reason.replace(/:.*/, '')).map((group) =>
      lossHint(situation, group, (names) => [`The existing object lost ${names}.`, group.at(-1)?.removal.reason]),
    )
  },
}

export const retainedKeys: Rule<Updated> = {
  id: 'merging/retained-keys',
  applies: ({ write, manner }) => write.stored && manner === 'client-side-apply',
  explain(situation) {
    const client = isByKubectl(situation) ? 'kubectl' : 'Helm'
    return grouped(lossesTo(situation, 'retained-keys'), () => '').map((group) =>
      lossHint(situation, group, (names) => [
        `${client} removed ${names}, which this manifest doesn't have: its patch lists the keys to keep there (\`$retainKeys\`). Server-side apply has no such thing.`,
      ]),
    )
  },
}

/** A way to send the same text so that it only adds and changes. */
async function waysToKeep(situation: Updated, losses: Loss[]): Promise<{ text?: string; action?: Action }> {
  const keepsAll = (other: Write | undefined): boolean =>
    Boolean(other?.accepted) &&
    losses.every(({ path }) => situation.valueIn(other?.current, path, situation.existing) !== undefined)
  if (situation.step.verb !== 'server-side-apply' || situation.playedStep.writes.length > 1) return {}
  const fieldManager = `${situation.fieldManager}-partial`
  const action = await situation.offer('Use another field manager', { step: { fieldManager } }, keepsAll)
  if (action) return { action, text: `apply a part under a field manager of its own, such as ${code(fieldManager)}` }
  const patch = { ...sentAgain(situation), verb: 'merge-patch' as const, fieldManager: undefined, force: undefined }
  return keepsAll(await situation.trials.instead(patch))
    ? { text: 'send a part with `kubectl patch --type=merge`' }
    : {}
}

export const releasedFields: Rule<Updated> = {
  id: 'merging/released-fields',
  // In a render of many objects, a field that is taken out of a manifest is meant to go.
  applies: ({ write, manner, playedStep }) =>
    write.stored && manner === 'server-side-apply' && (playedStep.writes.length === 1 || write.sent.length > 1),
  async explain(situation) {
    const [group] = grouped(lossesTo(situation, 'release'), () => '')
    if (!group) return []
    const { text, action } = await waysToKeep(situation, group)
    const them = agree(group, 'it', 'them')
    const say = (names: string): Sentence[] => [
      `This removed ${names}. A server-side apply is all that its field manager wants, so what that manager owned and now leaves out goes.`,
      situation.write.sent.length > 1 &&
        isByKubectl(situation) &&
        'kubectl had just handed it the fields of the earlier client-side apply.',
      text && `To keep ${them}, repeat ${them} in the manifest, or ${text}.`,
    ]
    return [lossHint(situation, group, say, action)]
  },
}
