import type { AnyNode, AssignmentProperty, MemberExpression, MethodDefinition, Property } from 'acorn';

function isNode(value: unknown): value is AnyNode {
  return typeof value === 'object' && value !== null && 'type' in value;
}

/** Calls `visit` on a node and on everything within it, with the nodes that enclose each, innermost first. */
export function walk(
  node: AnyNode,
  visit: (node: AnyNode, around: readonly AnyNode[]) => void,
  around: AnyNode[] = [],
): void {
  visit(node, around);
  around.unshift(node);
  for (const child of Object.values(node).flat()) if (isNode(child)) walk(child, visit, around);
  around.shift();
}

/** The name in `a.name`, `a['name']` or `{ name: … }`. Undefined when it is worked out as the code runs. */
export function keyOf(
  node: MemberExpression | Property | AssignmentProperty | MethodDefinition,
): string | undefined {
  const key = 'key' in node ? node.key : node.property;
  if (key.type === 'Literal') return String(key.value);
  return !node.computed && 'name' in key ? key.name : undefined;
}
