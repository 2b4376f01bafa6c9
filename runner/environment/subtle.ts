import type * as Hashing from './hashing'

type Operations = ReturnType<typeof Hashing.createOperations>

const methods =
  'decrypt deriveBits deriveKey digest encrypt exportKey generateKey importKey sign unwrapKey verify wrapKey'

/**
 * Gives `crypto` the same `subtle` in every engine: what is made of hashes works, and `refuse` is told the name of
 * anything else.
 */
export function addSubtleCrypto(refuse: (name: string) => never): void {
  let operations: Operations | undefined
  const subtle: Record<string, unknown> = {}
  for (const method of methods.split(' ')) {
    subtle[method] = async (...args: unknown[]): Promise<unknown> => {
      // Bundled, but evaluated on first use.
      operations ??= (require('./hashing') as typeof Hashing).createOperations(refuse)
      const operation = operations[method as keyof Operations] as
        | ((...args: unknown[]) => unknown)
        | undefined
      return operation ? operation(...args) : refuse(`crypto.subtle.${method}`)
    }
  }
  Object.assign(crypto, { subtle })
}
