// What Chromium 156, Firefox 153, WebKit 2.50 and Deno 2.9 all have, less the network, storage, workers and graphics.
// A name that an engine adds later stays hidden until it is written here.

export const allowedGlobals = `
  globalThis self undefined NaN Infinity eval isFinite isNaN parseFloat parseInt
  decodeURI decodeURIComponent encodeURI encodeURIComponent escape unescape
  Object Function Array String Number BigInt Boolean Symbol Date Promise RegExp JSON Math Intl Proxy Reflect
  Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError
  Map Set WeakMap WeakSet WeakRef FinalizationRegistry Iterator WebAssembly
  ArrayBuffer Atomics DataView Int8Array Int16Array Int32Array BigInt64Array
  Uint8Array Uint8ClampedArray Uint16Array Uint32Array BigUint64Array Float16Array Float32Array Float64Array
  console crypto navigator performance structuredClone reportError atob btoa
  setTimeout setInterval clearTimeout clearInterval queueMicrotask
  WorkerGlobalScope DedicatedWorkerGlobalScope addEventListener removeEventListener dispatchEvent
  EventTarget Event CustomEvent CloseEvent ErrorEvent MessageEvent ProgressEvent PromiseRejectionEvent
  AbortController AbortSignal DOMException MessageChannel MessagePort
  Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver PerformanceObserverEntryList
  URL URLPattern URLSearchParams Blob File FileReader FormData Headers Request Response
  TextDecoder TextEncoder TextDecoderStream TextEncoderStream CompressionStream DecompressionStream
  ReadableStream ReadableStreamDefaultController ReadableStreamDefaultReader
  WritableStream WritableStreamDefaultController WritableStreamDefaultWriter
  TransformStream TransformStreamDefaultController ByteLengthQueuingStrategy CountQueuingStrategy`

/**
 * The members of the globals that engines extend, static or of the prototype. Deno's own events need `getParent` and
 * `initialized`.
 */
export const allowedMembers: Record<string, string> = {
  Object: `
    __defineGetter__ __defineSetter__ __lookupGetter__ __lookupSetter__ __proto__ assign create
    defineProperties defineProperty entries freeze fromEntries getOwnPropertyDescriptor
    getOwnPropertyDescriptors getOwnPropertyNames getOwnPropertySymbols getPrototypeOf groupBy hasOwn
    hasOwnProperty is isExtensible isFrozen isPrototypeOf isSealed keys preventExtensions
    propertyIsEnumerable seal setPrototypeOf toLocaleString toString valueOf values`,
  Function: 'apply arguments bind call caller toString',
  Array: `
    at concat copyWithin entries every fill filter find findIndex findLast findLastIndex flat flatMap
    forEach from fromAsync includes indexOf isArray join keys lastIndexOf map of pop push reduce
    reduceRight reverse shift slice some sort splice toLocaleString toReversed toSorted toSpliced
    toString unshift values with`,
  String: `
    anchor at big blink bold charAt charCodeAt codePointAt concat endsWith fixed fontcolor fontsize
    fromCharCode fromCodePoint includes indexOf isWellFormed italics lastIndexOf link localeCompare
    match matchAll normalize padEnd padStart raw repeat replace replaceAll search slice small split
    startsWith strike sub substr substring sup toLocaleLowerCase toLocaleUpperCase toLowerCase toString
    toUpperCase toWellFormed trim trimEnd trimLeft trimRight trimStart valueOf`,
  Number: `
    EPSILON MAX_SAFE_INTEGER MAX_VALUE MIN_SAFE_INTEGER MIN_VALUE NEGATIVE_INFINITY NaN
    POSITIVE_INFINITY isFinite isInteger isNaN isSafeInteger parseFloat parseInt toExponential toFixed
    toLocaleString toPrecision toString valueOf`,
  BigInt: 'asIntN asUintN toLocaleString toString valueOf',
  Symbol: `
    asyncIterator description for hasInstance isConcatSpreadable iterator keyFor match matchAll replace
    search species split toPrimitive toString toStringTag unscopables valueOf`,
  Date: `
    UTC getDate getDay getFullYear getHours getMilliseconds getMinutes getMonth getSeconds getTime
    getTimezoneOffset getUTCDate getUTCDay getUTCFullYear getUTCHours getUTCMilliseconds getUTCMinutes
    getUTCMonth getUTCSeconds getYear now parse setDate setFullYear setHours setMilliseconds setMinutes
    setMonth setSeconds setTime setUTCDate setUTCFullYear setUTCHours setUTCMilliseconds setUTCMinutes
    setUTCMonth setUTCSeconds setYear toDateString toGMTString toISOString toJSON toLocaleDateString
    toLocaleString toLocaleTimeString toString toTimeString toUTCString valueOf`,
  Promise: 'all allSettled any catch finally race reject resolve then try withResolvers',
  RegExp: `
    $& $' $+ $1 $2 $3 $4 $5 $6 $7 $8 $9 $_ $\` compile dotAll escape exec flags global hasIndices
    ignoreCase input lastMatch lastParen leftContext multiline rightContext source sticky test toString
    unicode unicodeSets`,
  Error: 'captureStackTrace isError message stack stackTraceLimit toString',
  JSON: 'isRawJSON parse rawJSON stringify',
  Math: `
    E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2 abs acos acosh asin asinh atan atan2 atanh cbrt ceil clz32
    cos cosh exp expm1 f16round floor fround hypot imul log log10 log1p log2 max min pow random round
    sign sin sinh sqrt sumPrecise tan tanh trunc`,
  Reflect: `
    apply construct defineProperty deleteProperty get getOwnPropertyDescriptor getPrototypeOf has
    isExtensible ownKeys preventExtensions set setPrototypeOf`,
  ArrayBuffer: `
    byteLength detached isView maxByteLength resizable resize slice transfer transferToFixedLength`,
  Atomics: 'add and compareExchange exchange isLockFree load notify or pause store sub wait waitAsync xor',
  Uint8Array: 'BYTES_PER_ELEMENT fromBase64 fromHex setFromBase64 setFromHex toBase64 toHex',
  DataView: `
    buffer byteLength byteOffset getBigInt64 getBigUint64 getFloat16 getFloat32 getFloat64 getInt16
    getInt32 getInt8 getUint16 getUint32 getUint8 setBigInt64 setBigUint64 setFloat16 setFloat32
    setFloat64 setInt16 setInt32 setInt8 setUint16 setUint32 setUint8`,
  Map: 'clear delete entries forEach get getOrInsert getOrInsertComputed groupBy has keys set size values',
  Set: `
    add clear delete difference entries forEach has intersection isDisjointFrom isSubsetOf isSupersetOf
    keys size symmetricDifference union values`,
  WeakMap: 'delete get getOrInsert getOrInsertComputed has set',
  WeakSet: 'add delete has',
  Iterator: 'drop every filter find flatMap forEach from map reduce some take toArray',
  Intl: `
    Collator DateTimeFormat DisplayNames DurationFormat ListFormat Locale NumberFormat PluralRules
    RelativeTimeFormat Segmenter getCanonicalLocales supportedValuesOf`,
  WebAssembly: `
    CompileError Exception Global Instance JSTag LinkError Memory Module RuntimeError Table Tag compile
    compileStreaming instantiate instantiateStreaming validate`,
  Blob: 'arrayBuffer bytes size slice stream text type',
  File: 'lastModified',
  ReadableStream: 'cancel getReader locked pipeThrough pipeTo tee values',
  Request: `
    arrayBuffer blob body bodyUsed bytes cache clone credentials formData headers integrity json
    keepalive method mode redirect referrer referrerPolicy signal text url`,
  Response: `
    arrayBuffer blob body bodyUsed bytes clone error formData headers json ok redirect redirected status
    statusText text type url`,
  Event: `
    AT_TARGET BUBBLING_PHASE CAPTURING_PHASE NONE bubbles cancelBubble cancelable composed composedPath
    currentTarget defaultPrevented eventPhase initialized isTrusted preventDefault returnValue
    srcElement stopImmediatePropagation stopPropagation target timeStamp type`,
  EventTarget: 'addEventListener dispatchEvent getParent removeEventListener',
  URL: `
    canParse createObjectURL hash host hostname href origin parse password pathname port protocol
    revokeObjectURL search searchParams toJSON toString username`,
}
