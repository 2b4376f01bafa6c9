import type { AnyNode, Class, Function as FunctionNode, Identifier, Pattern, Program } from 'acorn'
import { full, recursive } from 'acorn-walk'
import { scopeName } from '../linkable-module'

export interface Binding {
  /** The expression that reads it. */
  code: string
  /** Where it is declared, when the compiler may have renamed it. */
  at?: Identifier
  /** It names a function or a class: that is worth no row. */
  callable?: boolean
}

function identifiersOf(pattern: Pattern | null | undefined): Identifier[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern]
    case 'AssignmentPattern':
      return identifiersOf(pattern.left)
    case 'RestElement':
      return identifiersOf(pattern.argument)
    case 'ArrayPattern':
      return pattern.elements.flatMap(identifiersOf)
    case 'ObjectPattern':
      return pattern.properties.flatMap((item) => identifiersOf(item.type === 'Property' ? item.value : item))
    default:
      return []
  }
}

function bound(pattern: Pattern | null | undefined, callable = false): Binding[] {
  return identifiersOf(pattern)
    .filter(({ name }) => !name.startsWith(scopeName))
    .map((at) => ({ code: at.name, at, callable }))
}

/** The name in esbuild's `__name(() => {}, 'name')`. */
export function keptName(node: AnyNode | null | undefined): string | undefined {
  if (node?.type !== 'CallExpression' || node.callee.type !== 'Identifier') return undefined
  const name = node.callee.name === '__name' ? node.arguments[1] : undefined
  return name?.type === 'Literal' ? String(name.value) : undefined
}

function declared(node: AnyNode | null | undefined, hoisted: boolean): Binding[] {
  if (node?.type === 'FunctionDeclaration' || node?.type === 'ClassDeclaration') return bound(node.id, true)
  if (node?.type !== 'VariableDeclaration' || (node.kind === 'var') !== hoisted) return []
  return node.declarations.flatMap(({ id, init }) =>
    bound(id, /Function|Class/.test(init?.type ?? '') || keptName(init) !== undefined),
  )
}

/** What a block, a loop's head or a `catch` declares for itself. */
export function blockBindings(node: AnyNode): Binding[] {
  switch (node.type) {
    case 'BlockStatement':
    case 'StaticBlock':
      return node.body.flatMap((statement) => declared(statement, false))
    case 'SwitchStatement':
      return node.cases.flatMap(({ consequent }) => consequent.flatMap((item) => declared(item, false)))
    case 'ForStatement':
      return declared(node.init, false)
    case 'ForInStatement':
    case 'ForOfStatement':
      return declared(node.left, false)
    case 'CatchClause':
      return bound(node.param)
    default:
      return []
  }
}

/** What a file imports or declares at its top level. */
export function moduleBindings({ body }: Program): Binding[] {
  return body.flatMap((node) =>
    node.type === 'ImportDeclaration'
      ? node.specifiers.flatMap(({ local }) => bound(local))
      : [...declared(node, true), ...declared(node, false)],
  )
}

/** Its parameters and its `var`s. */
export function functionBindings({ params, body }: FunctionNode): Binding[] {
  const bindings = params.flatMap((parameter) => bound(parameter))
  recursive(body, undefined, {
    Function() {},
    VariableDeclaration: (node) => bindings.push(...declared(node, true)),
  })
  return bindings
}

/** `this`, then the private fields, which nothing outside their class can read. */
export function selfBindings(owner: Class | undefined): Binding[] {
  const fields = owner?.body.body.flatMap((member) =>
    member.type === 'PropertyDefinition' && member.key.type === 'PrivateIdentifier'
      ? { code: `this.#${member.key.name}` }
      : [],
  )
  return [{ code: 'this' }, ...(fields ?? [])]
}

/** Every name that a function or those inside it mention, and `this`. */
export function mentionedIn(node: AnyNode): Set<string> {
  const names = new Set<string>()
  full(node, (inner) => {
    if (inner.type === 'Identifier') names.add(inner.name)
    if (inner.type === 'ThisExpression') names.add('this')
  })
  return names
}
