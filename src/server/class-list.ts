// A snapshot names the class of each object, so whoever reads it must be able to find them all.
import { type AnyNode, parse } from 'acorn';
import { CLASS_LIST } from '../kinds/realtime/snapshot-format.ts';

const LIST = '__coinopClasses';
const JOIN = `static [Symbol.for("${CLASS_LIST}")]=(${LIST}.push(this),${LIST});`;

function* classBodies(value: unknown): Generator<number> {
  if (typeof value !== 'object' || value === null) return;
  const node = value as AnyNode;
  if (node.type === 'ClassBody') yield node.start + 1;
  for (const inner of Object.values(node)) yield* classBodies(inner);
}

/** Has each class of a game's bundle join one list. Every line stays where it was, for the source map. */
export function withClassList(bundle: string): string {
  const starts = [...classBodies(parse(bundle, { ecmaVersion: 'latest', sourceType: 'module' }))].sort(
    (a, b) => a - b,
  );
  const pieces = [0, ...starts].map((start, index) => bundle.slice(start, starts[index]));
  return `const ${LIST}=[];${pieces.join(JOIN)}`;
}
