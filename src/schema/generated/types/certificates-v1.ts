// Written by `npm run extract`.
import type { Condition, ObjectMeta } from './meta-v1.ts'

export type CertificateSigningRequest = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: CertificateSigningRequestSpec; status: CertificateSigningRequestStatus }
export type CertificateSigningRequestCondition = { type: string; status: string; reason?: string; message?: string; lastUpdateTime?: string; lastTransitionTime?: string }
export type CertificateSigningRequestSpec = { request?: string; signerName: string; expirationSeconds?: number; usages?: string[]; username?: string; uid?: string; groups?: string[]; extra?: Record<string, string[]> }
export type CertificateSigningRequestStatus = { conditions?: CertificateSigningRequestCondition[]; certificate?: string }
export type ClusterTrustBundle = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: ClusterTrustBundleSpec }
export type ClusterTrustBundleSpec = { signerName?: string; trustBundle: string }
export type PodCertificateRequest = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: PodCertificateRequestSpec; status: PodCertificateRequestStatus }
export type PodCertificateRequestSpec = { signerName: string; podName: string; podUID: string; serviceAccountName: string; serviceAccountUID: string; nodeName: string; nodeUID: string; maxExpirationSeconds?: number; stubPKCS10Request?: string; unverifiedUserAnnotations?: Record<string, string> }
export type PodCertificateRequestStatus = { conditions?: Condition[]; certificateChain?: string; notBefore?: string; beginRefreshAt?: string; notAfter?: string }
