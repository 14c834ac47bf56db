// Written by `npm run extract`.
import type { ObjectMeta } from './meta-v1.ts'
import type { Int64, Json } from '../../../values/json.ts'

export type CustomResourceColumnDefinition = { name: string; type: string; format?: string; description?: string; priority?: number; jsonPath: string }
export type CustomResourceConversion = { strategy: string; webhook?: WebhookConversion }
export type CustomResourceDefinition = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: CustomResourceDefinitionSpec; status: CustomResourceDefinitionStatus }
export type CustomResourceDefinitionCondition = { type: string; status: string; lastTransitionTime?: string; reason?: string; message?: string; observedGeneration?: Int64 }
export type CustomResourceDefinitionNames = { plural: string; singular?: string; shortNames?: string[]; kind: string; listKind?: string; categories?: string[] }
export type CustomResourceDefinitionSpec = { group: string; names: CustomResourceDefinitionNames; scope: string; versions?: CustomResourceDefinitionVersion[]; conversion?: CustomResourceConversion; preserveUnknownFields?: boolean }
export type CustomResourceDefinitionStatus = { conditions?: CustomResourceDefinitionCondition[]; acceptedNames: CustomResourceDefinitionNames; storedVersions?: string[]; observedGeneration?: Int64 }
export type CustomResourceDefinitionVersion = { name: string; served: boolean; storage: boolean; deprecated?: boolean; deprecationWarning?: string; schema?: CustomResourceValidation; subresources?: CustomResourceSubresources; additionalPrinterColumns?: CustomResourceColumnDefinition[]; selectableFields?: SelectableField[] }
export type CustomResourceSubresources = { status?: CustomResourceSubresourceStatus; scale?: CustomResourceSubresourceScale }
export type CustomResourceSubresourceScale = { specReplicasPath: string; statusReplicasPath: string; labelSelectorPath?: string }
export type CustomResourceSubresourceStatus = {  }
export type CustomResourceValidation = { openAPIV3Schema?: JSONSchemaProps }
export type ExternalDocumentation = { description?: string; url?: string }
export type JSONSchemaProps = { id?: string; '$schema'?: string; '$ref'?: string; description?: string; type?: string; format?: string; title?: string; default?: Json; maximum?: number; exclusiveMaximum?: boolean; minimum?: number; exclusiveMinimum?: boolean; maxLength?: Int64; minLength?: Int64; pattern?: string; maxItems?: Int64; minItems?: Int64; uniqueItems?: boolean; multipleOf?: number; enum?: Json[]; maxProperties?: Int64; minProperties?: Int64; required?: string[]; items?: JSONSchemaProps | JSONSchemaProps[]; allOf?: JSONSchemaProps[]; oneOf?: JSONSchemaProps[]; anyOf?: JSONSchemaProps[]; not?: JSONSchemaProps; properties?: Record<string, JSONSchemaProps>; additionalProperties?: JSONSchemaProps | boolean; patternProperties?: Record<string, JSONSchemaProps>; dependencies?: Record<string, JSONSchemaProps | string[]>; additionalItems?: JSONSchemaProps | boolean; definitions?: Record<string, JSONSchemaProps>; externalDocs?: ExternalDocumentation; example?: Json; nullable?: boolean; 'x-kubernetes-preserve-unknown-fields'?: boolean; 'x-kubernetes-embedded-resource'?: boolean; 'x-kubernetes-int-or-string'?: boolean; 'x-kubernetes-list-map-keys'?: string[]; 'x-kubernetes-list-type'?: string; 'x-kubernetes-map-type'?: string; 'x-kubernetes-validations'?: ValidationRule[] }
export type SelectableField = { jsonPath: string }
export type ServiceReference = { namespace: string; name: string; path?: string; port?: number }
export type ValidationRule = { rule: string; message?: string; messageExpression?: string; reason?: string; fieldPath?: string; optionalOldSelf?: boolean }
export type WebhookClientConfig = { url?: string; service?: ServiceReference; caBundle?: string }
export type WebhookConversion = { clientConfig?: WebhookClientConfig; conversionReviewVersions?: string[] }
