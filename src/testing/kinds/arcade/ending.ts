// Whether a game can end is read from its code, since random input seldom finishes a puzzle.
import { type AnyNode, parse } from 'acorn';
import { keyOf, walk } from '../../check/syntax.ts';

/** Whether a piece of code gives something's `over` a value that may be true. */
function mayEnd(node: AnyNode): boolean {
  const isFalse = (value?: AnyNode | null): boolean => value?.type === 'Literal' && value.value === false;
  if (node.type === 'AssignmentExpression') {
    return node.left.type === 'MemberExpression' && keyOf(node.left) === 'over' && !isFalse(node.right);
  }
  const defines = node.type === 'Property' || node.type === 'MethodDefinition';
  return defines && keyOf(node) === 'over' && !isFalse(node.value);
}

/** No fault, since time ends its ranked runs and its matches, but more often a slip. */
export function remarksOnEnding(source: string): string[] {
  let ends = false;
  walk(parse(source, { ecmaVersion: 'latest', sourceType: 'module' }), (node) => {
    ends ||= mayEnd(node);
  });
  if (ends) return [];
  return [
    'Nothing sets "over" to true, so only time ends the game: "maxTicks" in a ranked run, and the limit of a match.',
  ];
}
