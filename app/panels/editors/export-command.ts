/** The types that a write's fate can depend on, each with the first release that serves it by default. */
const TYPES: Record<string, number> = {
  crds: 0,
  namespaces: 0,
  resourcequotas: 0,
  limitranges: 0,
  storageclasses: 0,
  priorityclasses: 0,
  runtimeclasses: 0,
  ingressclasses: 18,
  validatingadmissionpolicies: 30,
  validatingadmissionpolicybindings: 30,
  mutatingadmissionpolicies: 36,
  mutatingadmissionpolicybindings: 36,
}

/** kubectl gives up on a type that the server lacks, so the command depends on the release. */
export function exportCommand(minor: number): string {
  const served = Object.entries(TYPES).filter(([, since]) => minor >= since)
  return `kubectl get ${served.map(([type]) => type).join(',')} -A -o yaml > cluster.yaml`
}
