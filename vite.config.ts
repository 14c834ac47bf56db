import react from '@vitejs/plugin-react'
import { defineConfig, type Plugin, type Rolldown } from 'vite'
import { fieldDocs } from './scripts/vite/field-docs.ts'
import { lessonFiles } from './scripts/vite/lessons.ts'
import { manual } from './scripts/vite/manual.ts'
import { namedGates } from './scripts/vite/named-gates.ts'
import { offline } from './scripts/vite/offline.ts'

// People paste Secrets, so the page may talk to no other origin. Monaco writes its styles inline.
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "connect-src 'self'",
  "manifest-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')

/** Only in the build: the development server injects scripts of its own. */
const contentSecurityPolicy = (): Plugin => ({
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY }, injectTo: 'head-prepend' },
  ],
})

// Fewer, larger files spare the first verdict many requests.
const PAGE_CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'state', tags: ['$initial'], priority: 2 },
  { name: 'playground', test: /app\/start\.ts$/, priority: 1 },
]
// The worker's own file holds nothing that others import, as Safari would run it a second time.
const WORKER_CHUNKS: Rolldown.CodeSplittingGroup[] = [
  {
    name: 'engine',
    test: /src\/(workbench|kinds\/shared\/(strategy|preparation)|checks\/(common|selector))\.ts$/,
    priority: 3,
  },
  { name: 'pod-spec', test: /src\/kinds\/shared\/(pod-spec\/index\.ts$|workload\/)/, priority: 2 },
  // The plugins that every Pod passes, and the check of the token's volume that one of them adds.
  {
    name: 'pod-admission',
    test: /admission\/(service-account\/index|priority|default-toleration-seconds|runtime-class|node-declared-features|pod-resize)\.ts$|overlapping-paths\.ts$/,
    priority: 1,
  },
]

/** Chromium then compiles all of Monaco on another thread as it loads, and not bit by bit while the user types. */
const compileHint = ({ name }: Rolldown.RenderedChunk): string =>
  name === 'monaco-editor' ? '//# allFunctionsCalledOnLoad' : ''

export default defineConfig({
  base: './',
  plugins: [react(), fieldDocs(), lessonFiles(), contentSecurityPolicy(), manual(POLICY), offline()],
  worker: {
    format: 'es',
    plugins: () => [namedGates()],
    rolldownOptions: { output: { codeSplitting: { groups: WORKER_CHUNKS } } },
  },
  // Otherwise the worker's packages are found late, and the development server reloads the page.
  optimizeDeps: { entries: ['index.html', 'app/state/answers/worker.ts'] },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  build: {
    outDir: 'dist/page',
    modulePreload: {
      polyfill: false,
      // The names of all that the later parts import would weigh on the first verdict.
      resolveDependencies: (_file, files, { hostId }) => (hostId.includes('playground') ? [] : files),
    },
    rolldownOptions: { output: { codeSplitting: { groups: PAGE_CHUNKS }, postBanner: compileHint } },
    reportCompressedSize: false,
    // Monaco is one large chunk, which loads after the first verdict.
    chunkSizeWarningLimit: 4000,
  },
})
