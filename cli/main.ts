#!/usr/bin/env node
// Any Node must get as far as the refusal: no recent syntax here, and the rest is loaded only afterwards.
import { nodeRefusal } from './node-version'

const refusal = nodeRefusal(process.versions.node)
if (refusal) {
  console.error(refusal)
  process.exit(1)
}
void import('./run-command')
