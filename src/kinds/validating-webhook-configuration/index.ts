import { webhookConfiguration } from '../webhook-configuration/index.ts'

export const kind = webhookConfiguration({ mutates: false })
