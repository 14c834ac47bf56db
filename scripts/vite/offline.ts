// A part of the build: sw.js, which keeps a copy of the whole site. register.ts decides when it starts.
import type { Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'

export const offline = (): Plugin[] =>
  VitePWA({
    injectRegister: false,
    manifest: false,
    // With nothing to cache the plugin throws, and its error would hide that of a failed build.
    includeAssets: ['icon.svg'],
    // A new version waits until the user asks for it: an open page still needs the old version's files.
    registerType: 'prompt',
    workbox: {
      globPatterns: ['**/*'],
      // Monaco is one file of about 3.5 MB.
      maximumFileSizeToCacheInBytes: 8 * 2 ** 20,
      // The first visit's page gets its lazy parts from the copy too.
      clientsClaim: true,
      // `?embed` and `?present` are the same page. Other paths of the host aren't ours to answer.
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      inlineWorkboxRuntime: true,
    },
  })
