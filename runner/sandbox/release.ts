/** Frees bytes now: a thread that waits allocates nothing, so its garbage may never be collected. */
export function release({ buffer }: Uint8Array): void {
  ;(buffer as { transfer?(length: number): unknown }).transfer?.(0)
}
