import { defineConfig } from 'vite'
import { plainSpreads } from './scripts/vite/plain-spreads.ts'

// The library and the command, as ES modules. Kinds and schemas stay separate chunks, loaded on demand.
export default defineConfig({
  publicDir: false,
  plugins: [plainSpreads()],
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/lib',
    rolldownOptions: {
      input: { index: 'src/index.ts', cli: 'src/cli/main.ts' },
      // Node takes longer over each file than over its bytes, so what every write needs is one file.
      output: { codeSplitting: { groups: [{ name: 'engine', test: /src\/engine\/engine\.ts$/ }] } },
    },
  },
})
