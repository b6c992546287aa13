// Reads the built declarations: each export, and each type that an export leads to.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type ESTree, parseSync, Visitor } from 'vite';
import { demand, fact } from './facts.ts';

const ABSENCES = ['TSUndefinedKeyword', 'TSNullKeyword'];

type Declaration = ESTree.Declaration | ESTree.VariableDeclarator;

interface Module {
  /** With its comments blanked out. */
  readonly text: string;
  /** Overloads give a name several. */
  readonly declared: Map<string, Declaration[]>;
  /** The names that come from another of the package's files. */
  readonly borrowed: Map<string, { file: string; name: string }>;
  readonly exported: string[];
  /** Where one declaration names another. */
  readonly mentions: { name: string; start: number }[];
}

function nameOf(node: ESTree.ModuleExportName): string {
  return node.type === 'Identifier' ? node.name : node.value;
}

function readModule(file: string): Module {
  const source = readFileSync(file, 'utf8');
  const { program, comments } = parseSync(file, source);
  const text = comments.reduce(
    (all, { start, end }) => all.slice(0, start) + ' '.repeat(end - start) + all.slice(end),
    source,
  );
  const module: Module = { text, declared: new Map(), borrowed: new Map(), exported: [], mentions: [] };
  const borrow = (local: string, name: string, from: string): void => {
    if (from.startsWith('.'))
      module.borrowed.set(local, { file: join(dirname(file), from.replace(/\.[jt]s$/, '.d.ts')), name });
  };
  for (const statement of program.body) {
    const isExport = statement.type === 'ExportNamedDeclaration';
    const node = (isExport && statement.declaration) || statement;
    for (const each of node.type === 'VariableDeclaration' ? node.declarations : [node]) {
      if (!('id' in each) || each.id?.type !== 'Identifier') continue;
      const { name } = each.id;
      module.declared.set(name, [...(module.declared.get(name) ?? []), each as Declaration]);
      if (isExport) module.exported.push(name);
    }
    if (!isExport && statement.type !== 'ImportDeclaration') continue;
    for (const each of statement.specifiers) {
      const from = statement.source?.value ?? '';
      if (each.type === 'ImportSpecifier') borrow(each.local.name, nameOf(each.imported), from);
      if (each.type !== 'ExportSpecifier') continue;
      borrow(nameOf(each.exported), nameOf(each.local), from);
      module.exported.push(nameOf(each.exported));
    }
  }
  const mention = (node: ESTree.Node | null): void => {
    if (node?.type === 'Identifier') module.mentions.push(node);
  };
  new Visitor({
    TSTypeReference: ({ typeName }) => mention(typeName),
    TSTypeQuery: ({ exprName }) => mention(exprName),
    TSInterfaceHeritage: ({ expression }) => mention(expression),
    ClassDeclaration: ({ superClass }) => mention(superClass),
    TSImportType: ({ qualifier, source: from }) => {
      if (qualifier?.type === 'Identifier') borrow(qualifier.name, qualifier.name, from.value);
      mention(qualifier);
    },
  }).visit(program);
  return module;
}

/** One fact for each member of an object and each choice of a union, so that adding one changes no other. */
function factsOf(owner: string, node: ESTree.Node, text: string): string[] {
  const slice = (start: number, end: number): string =>
    text
      .slice(start, end)
      .trim()
      .replace(/^declare |;$/g, '');
  const within = (nodes: readonly ESTree.Node[]): string[] =>
    nodes.flatMap((each) => factsOf(owner, each, text));
  const whole = slice(node.start, node.end);
  switch (node.type) {
    case 'TSInterfaceDeclaration':
    case 'ClassDeclaration':
      return [fact(owner, slice(node.start, node.body.start)), ...within(node.body.body)];
    case 'TSTypeAliasDeclaration':
      return [fact(owner, slice(node.start, node.typeAnnotation.start)), ...within([node.typeAnnotation])];
    case 'TSTypeLiteral':
      return within(node.members);
    case 'TSUnionType':
      // A value that may now be missing needs handling by whoever reads it.
      return node.types.map(({ type, start, end }) =>
        (ABSENCES.includes(type) ? demand : fact)(owner, `| ${slice(start, end)}`),
      );
    case 'TSPropertySignature':
    case 'TSMethodSignature': {
      const say = node.optional ? fact : demand;
      const type = 'typeAnnotation' in node ? node.typeAnnotation?.typeAnnotation : undefined;
      if (type?.type !== 'TSTypeLiteral' && type?.type !== 'TSUnionType') return [say(owner, whole)];
      const inner = `${owner}.${slice(node.key.start, node.key.end)}`;
      return [say(owner, slice(node.start, type.start)), ...factsOf(inner, type, text)];
    }
    default:
      return whole.startsWith('private ') ? [] : [fact(owner, whole)];
  }
}

/** `entries` gives the declaration file of each import path. A type goes by its name, so moving it changes nothing. */
export function typeFacts(entries: Readonly<Record<string, string>>): string[] {
  const modules = new Map<string, Module>();
  const seen = new Set<string>();
  const facts: string[] = [];
  const open = (file: string): Module => {
    const module = modules.get(file) ?? readModule(file);
    modules.set(file, module);
    return module;
  };
  const follow = (file: string, name: string): void => {
    if (seen.has(`${file} ${name}`)) return;
    seen.add(`${file} ${name}`);
    const { text, declared, borrowed, mentions } = open(file);
    const origin = borrowed.get(name);
    if (origin) follow(origin.file, origin.name);
    for (const node of declared.get(name) ?? []) {
      facts.push(...factsOf(`type ${name}`, node, text));
      for (const used of mentions)
        if (used.start >= node.start && used.start < node.end) follow(file, used.name);
    }
  };
  for (const [path, file] of Object.entries(entries)) {
    for (const name of open(file).exported) {
      facts.push(fact(`import ${path}`, name));
      follow(file, name);
    }
  }
  return facts;
}
