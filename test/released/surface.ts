// Lists what programs can be written against, one line for each thing.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { run } from '../../src/cli/run.js';

const ENTRIES = ['index', 'engine', 'node'];
const SECTIONS = ['attributes', 'events', 'slots', 'cssParts', 'cssProperties'];

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
const program = ts.createProgram(
  ENTRIES.map((entry) => `src/${entry}.ts`),
  options,
);
const checker = program.getTypeChecker();

const isOurs = (node) => node && !node.getSourceFile().fileName.includes('node_modules');
const isPublic = (node) =>
  !ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal') &&
  !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier) &&
  !(node.name && ts.isPrivateIdentifier(node.name));
const resolve = (symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
const exportsOf = (entry) =>
  checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(`src/${entry}.ts`)));

/** A type's own public members, and the words of a union. */
function membersOf(symbol) {
  if (!(symbol.flags & ts.SymbolFlags.Type)) return [];
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  return (type.isUnion() ? type.types : [type]).flatMap((part) =>
    part.isStringLiteral()
      ? `'${part.value}'`
      : checker
          .getPropertiesOfType(part)
          .filter(({ declarations: [node] = [] }) => !node || (isOurs(node) && isPublic(node)))
          .map(({ name }) => name),
  );
}

async function flags() {
  const help = async (...words) => {
    let text = '';
    await run([...words, '--help'], { log: (line) => (text += line) });
    return text;
  };
  const found = [];
  for (const [, command] of (await help()).matchAll(/^ {2}(\w+) /gm)) {
    const { options } = (await import(`../../src/cli/${command}.ts`)).default;
    found.push(...Object.keys(options).map((flag) => `flag ${command} --${flag}`));
  }
  return found;
}

export async function surface() {
  const types = ENTRIES.flatMap((entry) =>
    exportsOf(entry).flatMap((symbol) => [
      `${entry} ${symbol.name}`,
      ...membersOf(resolve(symbol)).map((member) => `${entry} ${symbol.name}.${member}`),
    ]),
  );
  const [element] = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules[0]
    .declarations;
  const markup = SECTIONS.flatMap((kind) => element[kind].map(({ name }) => `${kind} ${name}`));
  return [...new Set([...types, ...markup, ...(await flags())])].sort();
}

/** Our own types that a public signature names, though no entry exports them. */
export function unexportedTypes() {
  const exported = new Set(ENTRIES.flatMap(exportsOf).map(resolve));
  const missing = new Set();
  function visit(node, owner) {
    const name = node.typeName ?? (ts.isExpressionWithTypeArguments(node) && node.expression);
    const symbol = name && resolve(checker.getSymbolAtLocation(name));
    const isNamedType = symbol && !(symbol.flags & ts.SymbolFlags.TypeParameter);
    if (isNamedType && isOurs(symbol.declarations[0]) && !exported.has(symbol))
      missing.add(`${symbol.name}, in ${owner}`);
    ts.forEachChild(node, (child) => {
      const isCode = child === node.body || child === node.initializer;
      if (!isCode && !(ts.isClassElement(child) && !isPublic(child))) visit(child, owner);
    });
  }
  // A base class is named through the class that extends it, but its members are public too.
  for (const symbol of exported)
    if (symbol.flags & ts.SymbolFlags.Class)
      for (const base of checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes())
        if (isOurs(base.symbol?.declarations[0])) exported.add(base.symbol);
  for (const symbol of exported) for (const node of symbol.declarations) visit(node, symbol.name);
  return [...missing];
}
