// What each gate that the engine honours does to a write, and to which kinds.

/** Stands for Pod and every kind with a pod template. */
export const PODS = 'Pods and pod templates'
export const CUSTOM = 'Custom resources'
export const EVERY_KIND = 'Every kind'

const CRD = 'CustomResourceDefinition'
const CLAIM = 'PersistentVolumeClaim'
const HPA = 'HorizontalPodAutoscaler'

const drops = (field: string): string => `Off: \`${field}\` is dropped.`
const defaults = (field: string, value: string): string => `On: \`${field}\` defaults to ${value}. Off: it is dropped.`

export const GATE_EFFECTS: Record<string, [affects: string, ...kinds: string[]]> = {
  AllowServiceLBStatusOnNonLB: ['Off: a load balancer status is refused on a Service of another type.', 'Service'],
  CRDValidationRatcheting: [
    'On: an update may leave an invalid value as it was, and rules may use `optionalOldSelf`.',
    CUSTOM,
    CRD,
  ],
  ClearingNominatedNodeNameAfterBinding: ['On: a bound Pod is refused a new `status.nominatedNodeName`.', 'Pod'],
  ClusterTrustBundleProjection: ['Off: a projected `clusterTrustBundle` source is emptied, with a warning.', PODS],
  ContainerRestartRules: ["Off: an ordinary container's `restartPolicy` and `restartPolicyRules` are dropped.", PODS],
  ContainerStopSignals: [drops('lifecycle.stopSignal'), PODS],
  CrossNamespaceVolumeDataSource: ['Off: a `dataSourceRef` that names a namespace is dropped whole.', CLAIM],
  CustomResourceFieldSelectors: [drops('selectableFields'), CRD],
  CustomResourceValidationExpressions: [
    'On: CEL rules check each object. Off: `x-kubernetes-validations` is dropped.',
    CRD,
    CUSTOM,
  ],
  DRAExtendedResource: [drops('status.extendedResourceClaimStatus'), 'Pod'],
  DeclarativeValidation: ['Off: undoes DeclarativeValidationTakeover.', 'ReplicationController'],
  DeclarativeValidationTakeover: [
    'On: negative `replicas` are reported once, and an unchanged bad `minReadySeconds` passes.',
    'ReplicationController',
  ],
  DeploymentReplicaSetTerminatingReplicas: [drops('status.terminatingReplicas'), 'Deployment', 'ReplicaSet'],
  DynamicResourceAllocation: ['Off: `resourceClaims` and `resources.claims` are dropped.', PODS],
  EnvFiles: ['Off: `valueFrom.fileKeyRef` is dropped, and the empty `valueFrom` is then refused.', PODS],
  GitRepoVolumeDriver: ['Changes the wording of the warning about a `gitRepo` volume.', 'Pod'],
  HPAConfigurableTolerance: ['Off: `tolerance` in `behavior` is dropped.', HPA],
  HPAScaleToZero: ['Off: `minReplicas: 0` is refused.', HPA],
  HostnameOverride: [drops('hostnameOverride'), PODS],
  IPv6DualStack: ['On: `ipFamilies` and `ipFamilyPolicy` get defaults. Off: they are dropped.', 'Service'],
  ImageVolume: ['Off: `image` volumes and their mounts are dropped.', PODS],
  InPlacePodVerticalScaling: ["Off: `resizePolicy` is dropped, and a Pod's resources can't be resized.", PODS],
  JobManagedBy: ['On: the status is checked more strictly. Off: `managedBy` is dropped.', 'Job'],
  LoadBalancerIPMode: [defaults('ipMode', 'VIP'), 'Service'],
  MatchLabelKeysInPodTopologySpread: ["Off: a spread constraint's `matchLabelKeys` are dropped.", PODS],
  MatchLabelKeysInPodTopologySpreadSelectorMerge: [
    "On: a Pod's `matchLabelKeys` are merged into the constraint's selector.",
    PODS,
  ],
  MaxUnavailableStatefulSet: [defaults('rollingUpdate.maxUnavailable', '1'), 'StatefulSet'],
  MixedProtocolLBService: ['Off: a LoadBalancer whose ports have several protocols is refused.', 'Service'],
  MultiCIDRServiceAllocator: ['Changes the wording of the refusal of a `clusterIP` outside the range.', 'Service'],
  PodCertificateRequest: ['Off: a projected `podCertificate` source is emptied, with a warning.', PODS],
  PodDeletionCost: ['On: the `pod-deletion-cost` annotation must be a number.', PODS],
  PodLevelResources: ["On: a pod's own `resources` shape its requests and QoS class. Off: they are dropped.", PODS],
  PodObservedGenerationTracking: ['Off: `observedGeneration` is dropped from the status and its conditions.', 'Pod'],
  PodTopologyLabelsAdmission: ["On: a Pod created with a `nodeName` gets that Node's zone and region labels.", 'Pod'],
  PreferSameTrafficDistribution: [
    'Off: `PreferSameNode` and `PreferSameZone` are refused, and `hints.forNodes` is dropped.',
    'Service',
    'EndpointSlice',
  ],
  ProcMountType: ['Off: `securityContext.procMount` is reset to Default.', PODS],
  RelaxedServiceNameValidation: ["On: a Service's name may start with a digit.", 'Service', 'Ingress'],
  RemoveSelfLink: ['Off: `metadata.selfLink` is filled in.', EVERY_KIND],
  ResourceHealthStatus: [drops('allocatedResourcesStatus'), 'Pod'],
  SCTPSupport: ['Off: the protocol SCTP is refused.', 'Service', PODS, 'NetworkPolicy'],
  SELinuxChangePolicy: [drops('securityContext.seLinuxChangePolicy'), PODS],
  SELinuxMount: ['Off: `seLinuxChangePolicy: MountOption` is refused.', PODS],
  ServerSideApply: ['Off: there are no `managedFields`, and a server-side apply gets 415.', EVERY_KIND],
  ServerSideFieldValidation: ['Off: an unknown field gets neither a refusal nor a warning.', EVERY_KIND],
  ServiceAppProtocol: ["Off: a port's `appProtocol` is refused.", 'Service', 'Endpoints'],
  ServiceInternalTrafficPolicy: [defaults('internalTrafficPolicy', 'Cluster'), 'Service'],
  ServiceLBNodePortControl: [defaults('allocateLoadBalancerNodePorts', 'true'), 'Service'],
  ServiceLoadBalancerClass: [drops('loadBalancerClass'), 'Service'],
  ServiceTopology: [drops('topologyKeys'), 'Service'],
  ServiceTrafficDistribution: [drops('trafficDistribution'), 'Service'],
  StrictIPCIDRValidation: [
    'On: an address with leading zeros, or a range with host bits, is refused.',
    'Service',
    PODS,
    'NetworkPolicy',
    'Endpoints',
    'EndpointSlice',
    'Ingress',
  ],
  SupplementalGroupsPolicy: [drops('securityContext.supplementalGroupsPolicy'), PODS],
  UserNamespacesPodSecurityStandards: [
    'On: with `hostUsers: false`, Pod Security allows root and an unmasked proc mount.',
    PODS,
  ],
  UserNamespacesSupport: [drops('hostUsers'), PODS],
  VolumeAttributesClass: [drops('volumeAttributesClassName'), CLAIM, 'PersistentVolume'],
  WarningHeaders: ['Off: a deprecated API version gets no warning.', EVERY_KIND],
}
