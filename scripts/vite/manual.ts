// A part of the build: the manual in docs/ becomes pages beside the playground, so that its links work on any host.
import { readdirSync, readFileSync } from 'node:fs'
import { Marked } from 'marked'
import type { Plugin } from 'vite'

const STYLE = `
body { max-width: 52rem; margin: 0 auto; padding: 1rem 1rem 4rem; font: 1rem/1.6 system-ui, sans-serif }
a { color: light-dark(#2458cc, #86adff) }
img { max-width: 100% }
code { font: 0.875em ui-monospace, Menlo, Consolas, monospace }
pre { padding: 0.75rem; border-radius: 0.375rem; background: #8882; overflow: auto }
table { display: block; overflow: auto; border-collapse: collapse }
th, td { padding: 0.25rem 0.75rem; border: 1px solid #8885; text-align: left; vertical-align: top }`

const marked = new Marked({
  walkTokens(token) {
    if (token.type === 'link') token.href = (token.href as string).replace(/^([\w-]+)\.md/, '$1.html')
  },
})

const anchorOf = (heading: string): string =>
  heading
    .replace(/<[^>]*>|&[^;]*;|[^\w -]/g, '')
    .toLowerCase()
    .replaceAll(' ', '-')

function pageOf(markdown: string, policy: string): string {
  const body = marked
    .parse(markdown, { async: false })
    .replace(/<(h[23])>(.*?)<\/h/g, (_, tag: string, text: string) => `<${tag} id="${anchorOf(text)}">${text}</h`)
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="../icon.svg">
<title>${/<h1>(.*?)<\/h1>/.exec(body)?.[1]?.replace(/<[^>]*>/g, '') ?? 'Manual'} · kube-whatif</title>
<style>${STYLE}</style>
</head>
<body><nav><a href="../">kube-whatif</a></nav><main>${body}</main></body>
</html>
`
}

function filesOf(policy: string): Map<string, string | Buffer> {
  const files = new Map<string, string | Buffer>()
  for (const name of readdirSync('docs')) {
    if (name.endsWith('.png')) files.set(`docs/${name}`, readFileSync(`docs/${name}`))
    if (name.endsWith('.md'))
      files.set(`docs/${name.slice(0, -3)}.html`, pageOf(readFileSync(`docs/${name}`, 'utf8'), policy))
  }
  return files
}

export const manual = (policy: string): Plugin => ({
  name: 'manual',
  generateBundle() {
    for (const [fileName, source] of filesOf(policy)) this.emitFile({ type: 'asset', fileName, source })
  },
  configureServer({ middlewares }) {
    middlewares.use('/docs', ({ url }, response, next) => {
      const file = filesOf(policy).get(`docs${url}`)
      return file ? response.end(file) : next()
    })
  },
})
