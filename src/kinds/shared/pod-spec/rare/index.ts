// All that `rareRules()` loads.
export { annotationWarnings, checkPodAnnotations, checkProfilesAgree } from './annotations.ts'
export { checkCertificate, checkTrustBundle } from './certificate-sources.ts'
export {
  checkInitResizePolicy,
  checkInitRestartRules,
  checkResizePolicy,
  checkRestartRules,
} from './container-policies.ts'
export { addressFormWarnings, checkHostAliases, checkHostnameOverride, checkResolver } from './dns.ts'
export { checkEphemeral } from './ephemeral-containers.ts'
export { checkGroupReferences } from './group-references.ts'
export { checkPodResources } from './pod-resources.ts'
export { checkAppArmor } from './profiles.ts'
export { checkClaimUses, checkResourceClaims } from './resource-claims.ts'
export { checkSysctls } from './sysctls.ts'
export { checkUserNamespace } from './user-namespace.ts'
export { checkRareSource, volumeWarnings } from './volumes.ts'
export { checkHostProcess, checkOperatingSystem, checkWindowsOptions } from './windows.ts'
