import { sameMeaning } from '../../checks/common.ts'
import { quote } from '../../values/go-text.ts'
import { lastByName } from '../../values/lists.ts'
import type { Pod } from '../../schema/generated/types/core-v1.ts'
import { differences, differenceText } from '../shared/difference.ts'
import type { UpdateRules } from '../kind.ts'
import { isMirror } from '../shared/pod-spec/annotation-keys.ts'
import { finishUpdate, keepAllBut } from './preparation.ts'
import { checkPod, checkPodMetadataUpdate } from './validate.ts'

export const ephemeralContainers: UpdateRules<Pod> = {
  prepareUpdate(pod, old, { release }) {
    const reason = 'Kept from the existing object: this subresource changes only spec.ephemeralContainers.'
    keepAllBut(pod, old, { ephemeralContainers: pod.spec.ephemeralContainers }, reason, release)
    finishUpdate(pod, old, release)
  },
  validateUpdate(pod, old, root) {
    if (isMirror(old)) return root.key('').forbidden('static pods do not support ephemeral containers')
    checkPodMetadataUpdate(pod, old, root)
    checkPod(pod, old, root)
    const field = root.at('spec', 'ephemeralContainers')
    const containers = lastByName(pod.spec.ephemeralContainers)
    for (const stored of old.spec.ephemeralContainers ?? []) {
      const sent = containers.get(stored.name)
      const rule = `existing ephemeral containers ${quote(stored.name)} may not be`
      if (!sent) field.forbidden(`${rule} removed\n`)
      else if (!sameMeaning(sent, stored))
        field.forbidden(`${rule} changed\n${differenceText(differences(stored, sent, []))}`)
    }
  },
}
