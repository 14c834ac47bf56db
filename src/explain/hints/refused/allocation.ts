// Ports and addresses that a Service can't have.
import type { FieldError } from '../../../errors/field-error.ts'
import { equal, type Json } from '../../../values/json.ts'
import { pathText, valueAt, type Path } from '../../../values/path.ts'
import { parts } from '../../differences.ts'
import { code, named } from '../../words.ts'
import { hint, verbWorks } from '../advice.ts'
import type { Hint } from '../hint.ts'
import type { Situation } from '../situation.ts'

const placesOf = (service: Json | undefined, value: string): Path[] =>
  [...parts(valueAt(service, ['spec']), ['spec'])]
    .filter(
      ([path, part]) => /nodePort|clusterIP/i.test(pathText(path)) && typeof part !== 'object' && `${part}` === value,
    )
    .map(([path]) => path)

async function taken(situation: Situation, value: string, path: Path): Promise<Hint> {
  const { cluster, write, result, existing } = situation
  const { name, namespace } = write.address!
  const holder = cluster
    .list('Service')
    .find(
      (one) =>
        (one.metadata.name !== name || one.metadata.namespace !== namespace) && placesOf(one as Json, value).length > 0,
    )
  const isPort = /^\d+$/.test(value)
  if (holder)
    return hint(situation.place(path), [
      `The Service ${code(`${holder.metadata.namespace}/${holder.metadata.name}`)} holds ${value}.`,
      isPort
        ? 'A node port belongs to one Service in the whole cluster, whatever the protocol.'
        : 'An address belongs to one Service.',
      'Leave the field out to be given a free one.',
    ])
  if (existing && situation.step.verb === 'create') {
    const action = await situation.otherVerb(['apply', 'replace'])
    return hint(
      situation.place(path),
      [
        `This Service exists already and holds ${value} itself. The server allocates before it notices that the name is taken.`,
        verbWorks(action, 'accepts it'),
      ],
      action,
    )
  }
  const twins = placesOf(result, value)
  const kept = twins.find((one) => `${situation.written(one) as string}` !== value)
  const action = await situation.otherVerb(['replace'])
  if (kept && twins.length > 1) {
    const cause =
      write.sent[0]?.request.method === 'PUT'
        ? 'this release carries it over without checking that it is still free'
        : 'the merge leaves what the manifest does not name'
    return hint(
      situation.place(twins.find((one) => one !== kept)!),
      [
        `${named(kept)} keeps ${value} from the existing Service, because ${cause}. So two fields ask for it.`,
        `Give ${named(kept)} another value.`,
        verbWorks(action, 'accepts it'),
      ],
      action,
    )
  }
  const former = placesOf(existing, value).find((one) => !twins.some((twin) => equal(twin, one)))
  if (former)
    return hint(situation.place(path), [
      `This Service holds ${value} as ${named(former)}, and lets go of it only after the write. Move it in two writes.`,
    ])
  return hint(situation.place(path), [
    twins.length > 1
      ? `${named(twins[0]!)} and ${named(twins[1]!)} both ask for ${value}.`
      : `${value} is held by the cluster itself.`,
  ])
}

function explain(
  situation: Situation,
  message: string,
  value: string | undefined,
  path: Path | undefined,
): Promise<Hint> | Hint | undefined {
  const { nodePortRange, serviceCIDRs } = situation.cluster.settings
  const place = path ?? placesOf(situation.result, value ?? '').at(-1) ?? ['spec']
  if (value && /already allocated|duplicate nodePort|Duplicate/.test(message)) return taken(situation, value, place)
  if (/port is not in the valid range/.test(message))
    return hint(situation.place(place), [
      `This cluster hands out node ports from ${nodePortRange}. Leave the field out to be given one; clients inside the cluster use \`port\`, which may be any.`,
    ])
  if (/IP.* not in the valid range|does not match the current range/.test(message))
    return hint(situation.place(place), [
      `This cluster's Service addresses come from ${serviceCIDRs.map(code).join(' and ')}. An address copied from another cluster rarely fits: leave \`clusterIP\` and \`clusterIPs\` out.`,
    ])
  if (/range is full/.test(message))
    return hint(undefined, [
      `Every ${/nodePort/i.test(message) ? `node port in ${nodePortRange}` : `address in ${serviceCIDRs.join(' and ')}`} is taken. Delete a Service, or widen the range.`,
    ])
  return undefined
}

export function allocationHint(
  situation: Situation,
  { type, detail, path, shown }: FieldError,
): Promise<Hint> | Hint | undefined {
  if (situation.resource?.id !== 'Service' || !/nodePort|clusterIP/i.test(pathText(path))) return undefined
  const found = /allocate IP (\S+): /.exec(detail)?.[1] ?? valueAt(situation.result, path) ?? shown?.value
  const value = typeof found === 'string' || typeof found === 'number' ? `${found}` : undefined
  return explain(situation, type === 'FieldValueDuplicate' ? 'Duplicate' : detail, value, path)
}

/** For the failures that the server reports as its own. */
export async function allocationFailureHints(situation: Situation): Promise<Hint[]> {
  const { message = '' } = situation.write.refusal ?? {}
  if (situation.resource?.id !== 'Service' || situation.write.code !== 500) return []
  const found = await explain(situation, message, /(?:NodePort|\{\w+) (\d+)/.exec(message)?.[1], undefined)
  return found ? [found] : []
}
