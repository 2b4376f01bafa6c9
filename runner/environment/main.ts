// A realm imports this first, before libraries that sniff their host as they load.
// The sandbox is what keeps code in. This makes every engine look alike on every machine, so that code cannot pass
// in one and fail in another.
import { replaceCrypto } from './crypto'
import { fillGaps } from './gaps'
import { keepAllowedGlobals } from './globals'
import { setLocale } from './locale'
import { setZoneToUtc } from './zone'

fillGaps()
keepAllowedGlobals()
setZoneToUtc()
setLocale()
replaceCrypto()
