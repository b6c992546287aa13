// Tells the code that only draws, where nothing is banned, from the code that the rules may run.
import type { AnyNode, Program } from 'acorn';
import { keyOf, walk } from '../../check/syntax.ts';

const DRAWING = ['.render', '.renderMini'];
/** What the kit itself calls, outside drawing. */
const RULES = [
  '.update',
  '.receive',
  '.exportBoard',
  '.importBoard',
  '.bot',
  '.levels',
  '.stats',
  '.shareText',
  '.remember',
];

/** A top-level statement or a method. Methods go by `.name` alone, so any `x.name` may mean any of that name. */
interface Part {
  readonly name: string;
  readonly uses: Set<string>;
}

/** The name of the part that a node begins: '' for one that has none, and undefined when it begins no part. */
function partName(node: AnyNode, [parent, grandparent]: readonly AnyNode[]): string | undefined {
  if (node.type === 'MethodDefinition' && node.kind !== 'constructor') return `.${keyOf(node)}`;
  const isTop =
    parent?.type === 'Program' || (node.type === 'VariableDeclarator' && grandparent.type === 'Program');
  if (!isTop) return undefined;
  return 'id' in node && node.id?.type === 'Identifier' ? node.id.name : '';
}

/** The name by which a node may reach another part. */
function usedName(node: AnyNode, parent: AnyNode): string | undefined {
  if (node.type === 'MemberExpression') return `.${keyOf(node)}`;
  if (node.type === 'Property' && parent.type === 'ObjectPattern') return `.${keyOf(node)}`;
  if (node.type !== 'Identifier') return undefined;
  // In `{ name }` one word is both key and value.
  const isKey =
    'key' in parent
      ? parent.key === node && !('shorthand' in parent && parent.shorthand)
      : 'property' in parent && parent.property === node;
  return isKey && 'computed' in parent && !parent.computed ? undefined : node.name;
}

function partsOf(program: Program): Map<AnyNode, Part> {
  const parts = new Map<AnyNode, Part>();
  walk(program, (node, around) => {
    const name = partName(node, around);
    if (name !== undefined) parts.set(node, { name, uses: new Set() });
    const used = usedName(node, around[0]);
    if (used) innermost(parts, around)?.uses.add(used);
  });
  return parts;
}

function innermost(parts: ReadonlyMap<AnyNode, Part>, around: readonly AnyNode[]): Part | undefined {
  const node = around.find((each) => parts.has(each));
  return node && parts.get(node);
}

/** The parts that some others may lead to, and those others. */
function reach(all: readonly Part[], from: readonly Part[]): Set<Part> {
  const reached = new Set(from);
  for (const { uses } of reached) {
    for (const part of all) if (uses.has(part.name)) reached.add(part);
  }
  return reached;
}

/**
 * Makes a test of whether only drawing leads to a spot in a bundle, given the nodes around it.
 * In doubt it says no: whatever drawing does not lead to counts as rules, and so does all that the rules lead to.
 */
export function drawingTest(program: Program): (around: readonly AnyNode[]) => boolean {
  const parts = partsOf(program);
  const all = [...parts.values()];
  const drawing = reach(
    all,
    all.filter(({ name }) => DRAWING.includes(name)),
  );
  const rules = reach(
    all,
    all.filter((part) => !drawing.has(part) || RULES.includes(part.name)),
  );
  return (around) => {
    const part = innermost(parts, around);
    return part !== undefined && !rules.has(part);
  };
}
