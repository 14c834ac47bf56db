// Written by `npm run extract`.
import type { ObjectMeta } from './meta-v1.ts'

export type SelfSubjectReview = { kind?: string; apiVersion?: string; metadata: ObjectMeta; status: SelfSubjectReviewStatus }
export type SelfSubjectReviewStatus = { userInfo: UserInfo }
export type TokenReview = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: TokenReviewSpec; status: TokenReviewStatus }
export type TokenReviewSpec = { token?: string; audiences?: string[] }
export type TokenReviewStatus = { authenticated?: boolean; user: UserInfo; audiences?: string[]; error?: string }
export type UserInfo = { username?: string; uid?: string; groups?: string[]; extra?: Record<string, string[]> }
