// A realm imports this first, before libraries that sniff their host as they load.
// The sandbox is what keeps code in. Taking these away makes a browser's worker and Deno's look alike, so that
// code cannot pass in one and fail in the other.
const hostGlobals = `
  Deno process global Buffer setImmediate clearImmediate
  Worker SharedWorker BroadcastChannel importScripts postMessage
  fetch XMLHttpRequest WebSocket WebSocketStream WebTransport EventSource
  indexedDB caches localStorage sessionStorage`

for (let holder: object | null = globalThis; holder; holder = Object.getPrototypeOf(holder)) {
  for (const name of hostGlobals.trim().split(/\s+/)) Reflect.deleteProperty(holder, name)
}
