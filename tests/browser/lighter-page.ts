// These run in a page, in any browser, and spare it work that a test does not look at.

/** With no route, which would turn the browser's cache off and miss what a service worker answers. */
export function idleTypeCheckers() {
  if (window !== top) return
  const isChecker = (url, options) => /typescript-worker/.test(url) || options?.name === 'pyright'
  window.Worker = new Proxy(Worker, {
    construct: (Real, [url, options]) =>
      new Real(isChecker(url, options) ? 'data:text/javascript,' : url, options),
  })
}

/** The page then skips its rehearsals, which change nothing on screen. */
export function oneCore() {
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 })
}
