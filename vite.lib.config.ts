import { defineConfig } from 'vite'

// The library, as ES modules for Node and for bundlers. Kinds and schemas stay separate chunks, loaded on demand.
export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/lib',
    rolldownOptions: { input: { index: 'src/index.ts' } },
  },
})
