// `npm start [-- --port N]`
import { buildIfNeeded, installIfNeeded } from './set-up.js'

installIfNeeded()
buildIfNeeded()
// The command runs in this process, so that ending it ends the server.
process.argv.splice(2, 0, 'serve')
await import(new URL('../dist/lib/cli.js', import.meta.url).href)
