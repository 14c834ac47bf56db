// Written by `npm run extract`.
import type { Condition, LabelSelector, ObjectMeta } from './meta-v1.ts'
import type { Int64 } from '../../../values/json.ts'

export type ApplyConfiguration = { expression?: string }
export type AuditAnnotation = { key: string; valueExpression: string }
export type ExpressionWarning = { fieldRef: string; warning: string }
export type JSONPatch = { expression?: string }
export type MatchCondition = { name: string; expression: string }
export type MatchResources = { namespaceSelector?: LabelSelector; objectSelector?: LabelSelector; resourceRules?: NamedRuleWithOperations[]; excludeResourceRules?: NamedRuleWithOperations[]; matchPolicy?: string }
export type MutatingAdmissionPolicy = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: MutatingAdmissionPolicySpec }
export type MutatingAdmissionPolicyBinding = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: MutatingAdmissionPolicyBindingSpec }
export type MutatingAdmissionPolicyBindingSpec = { policyName?: string; paramRef?: ParamRef; matchResources?: MatchResources }
export type MutatingAdmissionPolicySpec = { paramKind?: ParamKind; matchConstraints?: MatchResources; variables?: Variable[]; mutations?: Mutation[]; failurePolicy?: string; matchConditions?: MatchCondition[]; reinvocationPolicy?: string }
export type MutatingWebhook = { name: string; clientConfig: WebhookClientConfig; rules?: RuleWithOperations[]; failurePolicy?: string; matchPolicy?: string; namespaceSelector?: LabelSelector; objectSelector?: LabelSelector; sideEffects?: string; timeoutSeconds?: number; admissionReviewVersions?: string[]; reinvocationPolicy?: string }
export type MutatingWebhookConfiguration = { kind?: string; apiVersion?: string; metadata: ObjectMeta; webhooks?: MutatingWebhook[] }
export type Mutation = { patchType: string; applyConfiguration?: ApplyConfiguration; jsonPatch?: JSONPatch }
export type NamedRuleWithOperations = { resourceNames?: string[]; operations?: string[]; apiGroups?: string[]; apiVersions?: string[]; resources?: string[]; scope?: string }
export type ParamKind = { apiVersion?: string; kind?: string }
export type ParamRef = { name?: string; namespace?: string; selector?: LabelSelector; parameterNotFoundAction?: string }
export type RuleWithOperations = { operations?: string[]; apiGroups?: string[]; apiVersions?: string[]; resources?: string[]; scope?: string }
export type ServiceReference = { namespace: string; name: string; path?: string; port?: number }
export type TypeChecking = { expressionWarnings?: ExpressionWarning[] }
export type ValidatingAdmissionPolicy = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: ValidatingAdmissionPolicySpec; status: ValidatingAdmissionPolicyStatus }
export type ValidatingAdmissionPolicyBinding = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: ValidatingAdmissionPolicyBindingSpec }
export type ValidatingAdmissionPolicyBindingSpec = { policyName?: string; paramRef?: ParamRef; matchResources?: MatchResources; validationActions?: string[] }
export type ValidatingAdmissionPolicySpec = { paramKind?: ParamKind; matchConstraints?: MatchResources; validations?: Validation[]; failurePolicy?: string; auditAnnotations?: AuditAnnotation[]; matchConditions?: MatchCondition[]; variables?: Variable[] }
export type ValidatingAdmissionPolicyStatus = { observedGeneration?: Int64; typeChecking?: TypeChecking; conditions?: Condition[] }
export type ValidatingWebhook = { name: string; clientConfig: WebhookClientConfig; rules?: RuleWithOperations[]; failurePolicy?: string; matchPolicy?: string; namespaceSelector?: LabelSelector; objectSelector?: LabelSelector; sideEffects?: string; timeoutSeconds?: number; admissionReviewVersions?: string[] }
export type ValidatingWebhookConfiguration = { kind?: string; apiVersion?: string; metadata: ObjectMeta; webhooks?: ValidatingWebhook[] }
export type Validation = { expression: string; message?: string; reason?: string; messageExpression?: string }
export type Variable = { name: string; expression: string }
export type WebhookClientConfig = { url?: string; service?: ServiceReference; caBundle?: string }
