import { sameMeaning } from '../../checks/common.ts'
import { Field } from '../../errors/field.ts'
import { dnsSubdomain } from '../../checks/names.ts'
import type { PodTemplate } from '../../schema/generated/types/core-v1.ts'
import type { Kind } from '../kind.ts'
import { checkMetadata, checkMetadataUpdate } from '../shared/metadata.ts'
import {
  checkPodTemplate,
  defaultPodTemplate,
  dropDisabledTemplateFields,
  podTemplateWarnings,
} from '../shared/pod-spec/index.ts'
import { nextGeneration, startGeneration } from '../shared/strategy.ts'

export const kind: Kind<PodTemplate> = {
  defaults: ({ template }, release) => defaultPodTemplate(template, release),
  prepareCreate(object, { release }) {
    if (release.since(22)) startGeneration(object)
    dropDisabledTemplateFields(object.template, undefined, release)
  },
  prepareUpdate(object, old, { release }) {
    dropDisabledTemplateFields(object.template, old.template, release)
    if (release.since(22) && !sameMeaning(object.template, old.template))
      nextGeneration(object, old, 'The generation goes up when the template changes.')
  },
  validate({ metadata, template }, root) {
    checkMetadata(metadata, root.at('metadata'), dnsSubdomain)
    checkPodTemplate(template, undefined, root.at('template'))
  },
  validateUpdate({ metadata, template }, old, root) {
    checkMetadataUpdate(metadata, old.metadata, root.at('metadata'))
    checkPodTemplate(template, old.template, root.at('template'))
  },
  warnings({ metadata, template }, old, { release }) {
    if (old && old.metadata.generation === metadata.generation) return []
    return podTemplateWarnings(template, Field.root(release).at('template'))
  },
}
