import { defineConfig } from 'vite'

// The library and the command, as ES modules. Kinds and schemas stay separate chunks, loaded on demand.
export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/lib',
    rolldownOptions: { input: { index: 'src/index.ts', cli: 'src/cli/main.ts' } },
  },
})
