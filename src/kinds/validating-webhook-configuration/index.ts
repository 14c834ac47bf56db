import { webhookConfiguration } from '../shared/webhook-configuration/index.ts'

export const kind = webhookConfiguration({ mutates: false })
