import { promisify } from 'node:util'
import { brotliCompress, constants, gzip } from 'node:zlib'
import { cachedBytes, digest } from '../system/cache'

export const encodings = ['.br', '.gz'] as const

export function isCompressible(url: string, size: number): boolean {
  return size >= 500 && !/\.(png|jpe?g|gif|webp|avif|woff2?|pdf|br|gz)$/.test(url)
}

function encode(content: Buffer, encoding: (typeof encodings)[number], quality: number): Promise<Buffer> {
  if (encoding === '.gz') return promisify(gzip)(content, { level: Math.min(quality, 9) })
  const window = Math.min(24, Math.max(16, Math.ceil(Math.log2(content.length))))
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality, [constants.BROTLI_PARAM_LGWIN]: window }
  return promisify(brotliCompress)(content, { params })
}

/** Course files are many and small: a higher quality would take longer than all the rest of a build. */
export function compressCourseFile(content: Buffer): Promise<Buffer[]> {
  return Promise.all(encodings.map((encoding) => encode(content, encoding, 6)))
}

/** The app is the same for every course, so it is compressed hard, once per machine. */
export function compressAppFile(content: Buffer): Promise<Buffer[]> {
  // Above this size are the compilers and interpreters, which take ten times longer at the top quality.
  // So does an archive, to gain 1 %.
  const isArchive = content.toString('latin1', 0, 4) === 'PK\x03\x04'
  const quality = content.length > 5_000_000 || isArchive ? 9 : 11
  const name = digest(content)
  return Promise.all(
    encodings.map((encoding) =>
      cachedBytes(['compressed', encoding, quality, name], () => encode(content, encoding, quality)),
    ),
  )
}
