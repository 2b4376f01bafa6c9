// The bundler injects these in every module of the realm, Vitest's included: whatever a solution or a test later
// assigns to these globals, the harness keeps the engine's.
export const {
  AbortController,
  Array,
  Boolean,
  Error,
  Function,
  JSON,
  Map,
  Math,
  Number,
  Object,
  Promise,
  Proxy,
  Reflect,
  RegExp,
  Set,
  String,
  Symbol,
  WeakMap,
  WeakSet,
} = globalThis
