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

function expressionOf(code: string): AnyNode | undefined {
  try {
    return parseExpressionAt(code, 0, {
      ecmaVersion: 'latest',
      allowSuperOutsideMethod: true,
      checkPrivateFields: false,
    })
  } catch {
    return undefined
  }
}

/** A method's code is no expression, until it stands in an object. */
function functionOf(code: string): AnyNode | undefined {
  const object = expressionOf(`{${code}}`)
  const [method] = object?.type === 'ObjectExpression' ? object.properties : []
  return method?.type === 'Property' ? method.value : expressionOf(code)
}

/** `code` is a compiled function or method. The returns of the functions inside it are not its own. */
export function returning(code: string): Returning {
  const node = functionOf(code)
  if (node?.type !== 'FunctionExpression' && node?.type !== 'ArrowFunctionExpression') return 'always'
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
