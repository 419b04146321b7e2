// Finds what an engine has lost of a released API report. Comparing text would take every addition
// for a change. So the report is turned into a program that uses each thing as it was declared,
// and the compiler says what no longer works.
import { join } from 'node:path';
import ts from 'typescript';

const PRELUDE = `
  declare function some<T>(): T;
  declare function sameKind<T>(one: T, other: T): void;
  type AnyKey<T> = T extends unknown ? keyof T : never;`;

const { options: COMPILER_OPTIONS } = ts.convertCompilerOptionsFromJson({
  target: 'ES2022',
  lib: ['ES2023', 'DOM'],
  module: 'preserve',
  types: [],
  strict: true,
  skipLibCheck: true,
});

/**
 * Each loss's `name` and `reason`. `values` are the names that the release exported at run time,
 * which the report does not tell from types. `waggle-engine` is looked up from `folder`.
 */
export function findLosses(report, values, folder) {
  const uses = [{ name: 'The check itself', code: PRELUDE }, ...usesOfReport(report, values)];
  const lines = uses.map(({ code }) => code.replace(/^\s*\/\/.*/gm, '').replaceAll('\n', ' '));
  const path = join(folder, 'uses.ts').replaceAll('\\', '/');
  const host = ts.createCompilerHost(COMPILER_OPTIONS);
  host.readFile = (name) => (name === path ? lines.join('\n') : ts.sys.readFile(name));
  const program = ts.createProgram([path], COMPILER_OPTIONS, host);
  return ts.getPreEmitDiagnostics(program).map(({ file, start, messageText }) => ({
    name: file?.fileName === path ? uses[file.getLineAndCharacterOfPosition(start).line].name : '',
    reason: ts.flattenDiagnosticMessageText(messageText, '\n'),
  }));
}

/** Pieces of a program, each as the `name` of what it uses and its `code`. */
function usesOfReport(report, values) {
  const code = /```ts\r?\n(.*)```/s.exec(report)[1];
  const { statements } = ts.createSourceFile('report.d.ts', code, ts.ScriptTarget.Latest, true);
  // The report spells a name that the DOM has too as `Text_2`, and exports it as `Text`.
  const exportedAs = new Map(
    statements
      .filter(ts.isExportDeclaration)
      .flatMap(({ exportClause }) => exportClause.elements)
      .map(({ name, propertyName = name }) => [propertyName.text, name.text]),
  );
  const declarations = statements
    .filter((statement) => !ts.isExportDeclaration(statement))
    .flatMap((statement) => statement.declarationList?.declarations ?? statement);
  for (const node of declarations) {
    if (has(node, 'Export')) exportedAs.set(node.name.text, node.name.text);
  }

  const imports = [...exportedAs].map(([local, name]) => ({
    name,
    code: `import { ${name} as ${local} } from 'waggle-engine';`,
  }));
  const writtenByGames = findArgumentTypes(declarations);
  const hiddenClasses = declarations
    .filter((node) => ts.isClassDeclaration(node) && !exportedAs.has(node.name.text))
    .map(({ name }) => name.text);
  const uses = declarations.flatMap((node) => {
    const name = exportedAs.get(node.name.text);
    // No game can name it, so it counts only through the declarations that mention it.
    if (!name) return { name: node.name.text, code: declare(node) };
    const traits = {
      isValue: values.includes(name),
      isWrittenByGames: ts.isInterfaceDeclaration(node) && writtenByGames.has(node.name.text),
      isHiddenClass: hiddenClasses.includes(node.type?.typeName?.text),
    };
    return usesOf(node, traits).map(({ member, code }) => ({
      name: member ? `${name}.${member}` : name,
      code,
    }));
  });
  return [...imports, ...uses];
}

/** The types that functions take and that nothing hands out. They may gain no required member. */
function findArgumentTypes(declarations) {
  const [taken, given] = [new Set(), new Set()];
  function visit(node, names) {
    if (ts.isTypeReferenceNode(node)) names?.add(node.typeName.getText());
    if (ts.isParameter(node)) names = names === taken ? given : taken;
    else if (ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node)) names = given;
    else if (ts.isMethodSignature(node)) names = given;
    ts.forEachChild(node, (child) => visit(child, names));
  }
  const options = declarations.map(({ name }) => name.text).filter((name) => /Options$/.test(name));
  for (const node of declarations) visit(node, options.includes(node.name.text) ? taken : given);
  return new Set([...options, ...[...taken].filter((name) => !given.has(name))]);
}

function usesOf(node, { isValue, isWrittenByGames, isHiddenClass }) {
  const name = node.name.text;
  if (ts.isFunctionDeclaration(node)) return [{ code: call(node, name) }];
  if (ts.isVariableDeclaration(node)) {
    return [{ code: read(name, node.type?.getText() ?? node.initializer.getText()) }];
  }

  const self = name + typeArguments(node);
  const withSelf = (code) => `(${typeParameters(node)}(it: ${self}) => { ${code} });`;
  if (isHiddenClass) return [{ code: withSelf(`it satisfies ${typeOf(node)};`) }];
  const uses = [];
  if (ts.isTypeAliasDeclaration(node) || isWrittenByGames) {
    const old = `Old${self}`;
    const copy = declare(node).replace(` ${name}`, ` Old${name}`);
    const keys = node.typeParameters ? '' : `some<AnyKey<${old}>>() satisfies AnyKey<${self}>;`;
    uses.push({ code: `${copy} ${withSelf(`it = some<${old}>(); ${keys}`)}` });
  }
  for (const base of (node.heritageClauses ?? []).flatMap(({ types }) => types)) {
    const type = base.getText();
    if (!isWrittenByGames) uses.push({ code: withSelf(`it satisfies ${type};`) });
    // The line above lets an optional member go missing.
    if (ts.isInterfaceDeclaration(node)) {
      uses.push({ code: withSelf(`some<keyof ${type}>() satisfies keyof ${self};`) });
    }
  }
  for (const member of node.members ?? []) {
    const needsClass = has(member, 'Protected') || ts.isConstructorDeclaration(member);
    if (needsClass && !isValue) continue;
    const code = has(member, 'Protected')
      ? `abstract class Sub extends ${self} { use() { const it = this; ${useMember(member)} } }`
      : useMember(member, self, isWrittenByGames);
    uses.push({ member: member.name?.getText() ?? 'constructor', code: withSelf(code) });
  }
  if (isValue && ts.isClassDeclaration(node)) uses.push({ code: withSelf(subclass(node, self)) });
  return uses;
}

/** Uses a member of `it`, or of its class. */
function useMember(member, self, isWrittenByGames) {
  const owner = member.parent;
  if (ts.isConstructorDeclaration(member)) {
    const target = has(owner, 'Abstract') ? `(class extends ${self} { ${stubs(owner)} })` : self;
    return call(member, `new ${target}`);
  }
  if (ts.isIndexSignatureDeclaration(member)) return `it satisfies { ${member.getText()} };`;
  if (ts.isCallSignatureDeclaration(member)) return call(member, 'it');

  const key = member.name.getText();
  const access = ts.isIdentifier(member.name) ? `.${key}` : key[0] === '[' ? key : `[${key}]`;
  const target = (has(member, 'Static') ? owner.name.text : 'it') + access;
  if (isWrittenByGames) return `${target};`;
  if (ts.isSetAccessor(member)) return `${target} = some<${typeOf(member.parameters[0])}>();`;
  if (ts.isGetAccessor(member)) return read(target, typeOf(member));
  if (member.parameters) return call(member, target + (member.questionToken ? '!' : ''), self);
  const write = has(member, 'Readonly') ? '' : `${target} = some<${typeOf(member)}>();`;
  return read(target, typeOf(member)) + write;
}

/** A value may become one of a wider union, but not of another kind, nor `null` or `undefined`. */
function read(target, type) {
  return `sameKind(${target}, some<${type}>()); ${target} satisfies (${type}) | {};`;
}

/** Calls `target` with every argument, and with only those that were required. */
function call(signature, target, self) {
  const parameters = signature.parameters.filter(({ name }) => name.getText() !== 'this');
  const thisType = signature.parameters.length > parameters.length && signature.parameters[0];
  const callee = thisType ? target.replace('it', `some<${typeOf(thisType)}>()`) : target;
  const declared = signature.type?.getText() ?? 'unknown';
  const result =
    { this: self, void: 'unknown' }[declared] ?? declared.replace(/^\w+ is .*/s, 'boolean');
  const required = parameters.filter(({ questionToken }) => !questionToken);
  const calls = [parameters, required].map((given) => {
    const values = given.map((one) => `${one.dotDotDotToken ? '...' : ''}some<${typeOf(one)}>()`);
    return `${callee}${typeArguments(signature)}(${values}) satisfies ${result};`;
  });
  return `(${typeParameters(signature)}() => { ${[...new Set(calls)].join(' ')} });`;
}

/** A subclass that has only what the release asked of one. */
function subclass(node, self) {
  return `class Concrete extends ${self} { ${stubs(node)} }`;
}

function stubs({ members }) {
  const abstract = members.filter((member) => has(member, 'Abstract'));
  return abstract
    .map(({ name, parameters }) => name.getText() + (parameters ? '(): any {}' : ': any;'))
    .join(' ');
}

function declare(node) {
  const text = node.getText().replace(/^export /, '');
  return ts.isVariableDeclaration(node) ? `declare const ${text};` : `declare ${text}`;
}

function has(node, modifier) {
  return (ts.getCombinedModifierFlags(node) & ts.ModifierFlags[modifier]) !== 0;
}

function typeOf({ type, questionToken, initializer }) {
  const text = (type ?? initializer).getText();
  return questionToken ? `(${text}) | undefined` : text;
}

function typeParameters(node) {
  // `in` and `out` are for classes and interfaces only.
  const texts = node.typeParameters?.map((one) => one.getText().replace(/^(in |out )+/, ''));
  return texts ? `<${texts}>` : '';
}

function typeArguments(node) {
  return node.typeParameters ? `<${node.typeParameters.map(({ name }) => name.text)}>` : '';
}
