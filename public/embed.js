// For a page that embeds kube-whatif: fits each frame to its content, and passes the page's theme to those with
// `theme=host`. It is optional, and may be copied. See docs/embedding.md.
{
  const isEmbed = ({ src }) => /^[^#]*[?&]embed([=&#]|$)/.test(src)
  const embeds = () => [...document.querySelectorAll('iframe')].filter(isEmbed)
  const send = (frame, message) => frame.contentWindow?.postMessage(message, '*')
  const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })

  /** Sites mark their theme in many ways, but light text always means a dark page. The canvas reads any colour syntax. */
  const themeAround = (frame) => {
    canvas.clearRect(0, 0, 1, 1)
    canvas.fillStyle = getComputedStyle(frame).color
    canvas.fillRect(0, 0, 1, 1)
    const [red, green, blue] = canvas.getImageData(0, 0, 1, 1).data
    return red + green + blue > 3 * 128 ? 'dark' : 'light'
  }
  const sendTheme = (frame) => send(frame, { type: 'kube-whatif:theme', theme: themeAround(frame) })
  const sendThemes = () => embeds().forEach(sendTheme)

  addEventListener('message', ({ source, data }) => {
    const frame = data?.type === 'kube-whatif:height' && embeds().find((one) => one.contentWindow === source)
    if (!frame) return
    frame.style.height = `${Number(data.height)}px`
    sendTheme(frame)
  })
  const observer = new MutationObserver(sendThemes)
  for (const element of [document.documentElement, document.body])
    if (element) observer.observe(element, { attributes: true })
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', sendThemes)
  addEventListener('transitionend', ({ propertyName }) => propertyName === 'color' && sendThemes())
  for (const frame of embeds()) send(frame, { type: 'kube-whatif:measure' })
}
