// Written by `npm run extract`.
import type { ObjectMeta } from './meta-v1.ts'

export type CertificateSigningRequest = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: CertificateSigningRequestSpec; status: CertificateSigningRequestStatus }
export type CertificateSigningRequestCondition = { type: string; status: string; reason?: string; message?: string; lastUpdateTime?: string; lastTransitionTime?: string }
export type CertificateSigningRequestSpec = { request?: string; signerName: string; expirationSeconds?: number; usages?: string[]; username?: string; uid?: string; groups?: string[]; extra?: Record<string, string[]> }
export type CertificateSigningRequestStatus = { conditions?: CertificateSigningRequestCondition[]; certificate?: string }
