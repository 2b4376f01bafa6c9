import { parseExpressionAt, type AnyNode } from 'acorn'
import { recursive } from 'acorn-walk'
import type { Returning } from '../feedback-language'

function isPrinting(node: AnyNode): boolean {
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return false
  return node.callee.object.type === 'Identifier' && node.callee.object.name === 'console'
}

/** False when in doubt. */
function mayFallThrough(node: AnyNode | null | undefined): boolean {
  if (!node) return true
  if (node.type === 'BlockStatement') return mayFallThrough(node.body.at(-1))
  if (node.type === 'IfStatement') return mayFallThrough(node.consequent) || mayFallThrough(node.alternate)
  if (node.type === 'ForStatement') return Boolean(node.test)
  return ['ExpressionStatement', 'VariableDeclaration', 'ForOfStatement', 'ForInStatement'].includes(
    node.type,
  )
}

/** `code` is a compiled function. The returns of the functions inside it are not its own. */
export function returning(code: string): Returning {
  let node: AnyNode
  try {
    node = parseExpressionAt(code, 0, { ecmaVersion: 'latest' })
  } catch {
    return 'always'
  }
  if (node.type !== 'FunctionExpression' && node.type !== 'ArrowFunctionExpression') return 'always'
  if (node.body.type !== 'BlockStatement') return isPrinting(node.body) ? 'never' : 'always'
  let returns = false
  recursive(node.body, undefined, {
    Function() {},
    ReturnStatement({ argument }) {
      returns ||= Boolean(argument && !isPrinting(argument))
    },
  })
  if (!returns) return 'never'
  return mayFallThrough(node.body) ? 'sometimes' : 'always'
}
