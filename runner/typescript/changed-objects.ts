import type { AnyNode, Node, Program } from 'acorn'
import { simple } from 'acorn-walk'

const reflection = /^(assign|define(Property|Properties)|deleteProperty|getOwnPropertyDescriptor|set)$/

/** The `a` of each `a.b = c`, `delete a.b` or `Object.defineProperty(a, …)`, inner ones first. */
export function changedObjects(program: Program): Node[] {
  const found: Node[] = []
  function addHolderOf(target: AnyNode): void {
    if (target.type !== 'MemberExpression' || target.property.type === 'PrivateIdentifier') return
    if (target.object.type !== 'Super' && target.object.type !== 'ThisExpression') found.push(target.object)
  }
  simple(program, {
    AssignmentExpression: ({ left }) => addHolderOf(left),
    UnaryExpression: ({ operator, argument }) => void (operator === 'delete' && addHolderOf(argument)),
    CallExpression({ callee, arguments: [first] }) {
      if (callee.type !== 'MemberExpression' || !first || first.type === 'SpreadElement') return
      const { object, property } = callee
      const builtIn = object.type === 'Identifier' && (object.name === 'Object' || object.name === 'Reflect')
      if (builtIn && property.type === 'Identifier' && reflection.test(property.name)) found.push(first)
    },
  })
  return found
}
