// Written by `npm run extract`.
import type { Condition, ObjectMeta } from './meta-v1.ts'
import type { Int64, Json } from '../../../values/json.ts'
import type { NodeSelector } from './core-v1.ts'

export type AllocatedDeviceStatus = { driver: string; pool: string; device: string; shareID?: string; conditions?: Condition[]; data?: Json; networkData?: NetworkDeviceData }
export type AllocationResult = { devices: DeviceAllocationResult; nodeSelector?: NodeSelector; allocationTimestamp?: string }
export type CapacityRequestPolicy = { default?: string; validValues?: string[]; validRange?: CapacityRequestPolicyRange }
export type CapacityRequestPolicyRange = { min?: string; max?: string; step?: string }
export type CapacityRequirements = { requests?: Record<string, string> }
export type CELDeviceSelector = { expression: string }
export type Counter = { value: string }
export type CounterSet = { name: string; counters?: Record<string, Counter> }
export type Device = { name: string; attributes?: Record<string, DeviceAttribute>; capacity?: Record<string, DeviceCapacity>; consumesCounters?: DeviceCounterConsumption[]; nodeName?: string; nodeSelector?: NodeSelector; allNodes?: boolean; taints?: DeviceTaint[]; bindsToNode?: boolean; bindingConditions?: string[]; bindingFailureConditions?: string[]; allowMultipleAllocations?: boolean; nodeAllocatableResources?: Record<string, NodeAllocatableResource>; nodeAllocatableResourceMappings?: Record<string, NodeAllocatableResourceMapping> }
export type DeviceAllocationConfiguration = { source: string; requests?: string[]; opaque?: OpaqueDeviceConfiguration }
export type DeviceAllocationResult = { results?: DeviceRequestAllocationResult[]; config?: DeviceAllocationConfiguration[] }
export type DeviceAttribute = { int?: Int64; bool?: boolean; string?: string; version?: string; ints?: Int64[]; bools?: boolean[]; strings?: string[]; versions?: string[] }
export type DeviceCapacity = { value: string; requestPolicy?: CapacityRequestPolicy }
export type DeviceClaim = { requests?: DeviceRequest[]; constraints?: DeviceConstraint[]; config?: DeviceClaimConfiguration[] }
export type DeviceClaimConfiguration = { requests?: string[]; opaque?: OpaqueDeviceConfiguration }
export type DeviceClass = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: DeviceClassSpec }
export type DeviceClassConfiguration = { opaque?: OpaqueDeviceConfiguration }
export type DeviceClassSpec = { selectors?: DeviceSelector[]; config?: DeviceClassConfiguration[]; extendedResourceName?: string }
export type DeviceConfiguration = { opaque?: OpaqueDeviceConfiguration }
export type DeviceConstraint = { requests?: string[]; matchAttribute?: string; distinctAttribute?: string }
export type DeviceCounterConsumption = { counterSet: string; counters?: Record<string, Counter> }
export type DeviceRequest = { name: string; exactly?: ExactDeviceRequest; firstAvailable?: DeviceSubRequest[] }
export type DeviceRequestAllocationResult = { request: string; driver: string; pool: string; device: string; adminAccess?: boolean; tolerations?: DeviceToleration[]; bindingConditions?: string[]; bindingFailureConditions?: string[]; shareID?: string; consumedCapacity?: Record<string, string>; skipNodeOperations?: string[] }
export type DeviceSelector = { cel?: CELDeviceSelector }
export type DeviceSubRequest = { name: string; deviceClassName: string; selectors?: DeviceSelector[]; allocationMode?: string; count?: Int64; tolerations?: DeviceToleration[]; capacity?: CapacityRequirements }
export type DeviceTaint = { key: string; value?: string; effect: string; timeAdded?: string }
export type DeviceTaintRule = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: DeviceTaintRuleSpec; status: DeviceTaintRuleStatus }
export type DeviceTaintRuleSpec = { deviceSelector?: DeviceTaintSelector; taint: DeviceTaint }
export type DeviceTaintRuleStatus = { conditions?: Condition[] }
export type DeviceTaintSelector = { driver?: string; pool?: string; device?: string }
export type DeviceToleration = { key?: string; operator?: string; value?: string; effect?: string; tolerationSeconds?: Int64 }
export type ExactDeviceRequest = { deviceClassName: string; selectors?: DeviceSelector[]; allocationMode?: string; count?: Int64; adminAccess?: boolean; tolerations?: DeviceToleration[]; capacity?: CapacityRequirements }
export type NetworkDeviceData = { interfaceName?: string; ips?: string[]; hardwareAddress?: string }
export type NodeAllocatableMapping = { capacityKey?: string; capacityMultiplier?: string; deviceMultiplier?: string }
export type NodeAllocatableOverhead = { perPod?: string; perContainer?: string }
export type NodeAllocatableResource = { mapping?: NodeAllocatableMapping; overhead?: NodeAllocatableOverhead }
export type NodeAllocatableResourceMapping = { capacityKey?: string; allocationMultiplier?: string }
export type OpaqueDeviceConfiguration = { driver: string; parameters?: Json }
export type ResourceClaim = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: ResourceClaimSpec; status: ResourceClaimStatus }
export type ResourceClaimConsumerReference = { apiGroup?: string; resource: string; name: string; uid: string }
export type ResourceClaimSpec = { devices: DeviceClaim }
export type ResourceClaimStatus = { allocation?: AllocationResult; reservedFor?: ResourceClaimConsumerReference[]; devices?: AllocatedDeviceStatus[] }
export type ResourceClaimTemplate = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: ResourceClaimTemplateSpec }
export type ResourceClaimTemplateSpec = { metadata: ObjectMeta; spec: ResourceClaimSpec }
export type ResourcePool = { name: string; generation: Int64; resourceSliceCount: Int64 }
export type ResourceSlice = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: ResourceSliceSpec }
export type ResourceSliceSpec = { driver: string; pool: ResourcePool; nodeName?: string; nodeSelector?: NodeSelector; allNodes?: boolean; devices?: Device[]; perDeviceNodeSelection?: boolean; sharedCounters?: CounterSet[]; partitionTypeAttribute?: string; skipNodeOperations?: string[] }
