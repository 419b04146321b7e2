// Asks the type checker which of the platform's features each piece of code stands for.
import ts from 'typescript';
import { featuresOfCss, featuresOfDeclaration } from './css.js';
import { lookUp } from './support.js';

/**
 * The `{ file, line, feature }` of each use of a global, a member, an event, an option or CSS.
 * Only what MDN has an entry for is listed.
 */
export function findUses(files, compilerOptions) {
  const program = ts.createProgram(files, compilerOptions);
  const checker = program.getTypeChecker();
  const typeOf = (node) => checker.getTypeAtLocation(node);
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));

  /** The names of the platform's types that a value may have, and of those that they extend. */
  function ownersOf(type) {
    type = checker.getApparentType(type);
    if (type.isUnionOrIntersection()) return type.types.flatMap(ownersOf);
    const { symbol } = type;
    const isExtensible = symbol?.flags & (ts.SymbolFlags.Interface | ts.SymbolFlags.Class);
    const declared = isExtensible && checker.getDeclaredTypeOfSymbol(symbol);
    const inherited = (declared ? (declared.getBaseTypes() ?? []) : []).flatMap(ownersOf);
    return isBuiltIn(symbol) ? [toMdnName(symbol.name), ...inherited] : inherited;
  }

  function featuresOfMember(type, name, value) {
    const owners = ownersOf(type);
    if (owners.includes('CSSStyleDeclaration') && !lookUp(`api.CSSStyleDeclaration.${name}`)) {
      const property = name.replace(/[A-Z]/g, '-$&').toLowerCase();
      return featuresOfDeclaration(property, value?.text);
    }
    const key = name.replace(/^on([a-z]+)$/, '$1_event');
    return owners.flatMap((owner) => [
      `api.${owner}.${key}`,
      `javascript.builtins.${owner}.${name}`,
      `javascript.builtins.Intl.${owner}.${name}`,
      ...(owner === 'Window' ? featuresOfGlobal(name) : []),
    ]);
  }

  function featuresOfAccess(node) {
    const { expression, name, parent } = node;
    const value = ts.isBinaryExpression(parent) ? parent.right : undefined;
    const member = featuresOfMember(typeOf(expression), name.text, value);
    const isStatic =
      ts.isIdentifier(expression) && isBuiltIn(checker.getSymbolAtLocation(expression));
    return isStatic ? [...member, `api.${expression.text}.${name.text}_static`] : member;
  }

  function featuresOfCall({ expression, arguments: args = [] }) {
    const [first, second, third] = args;
    const method = expression.name?.text;
    if (method === 'setProperty' || method === 'getPropertyValue') {
      return featuresOfDeclaration(first.text, second?.text);
    }
    if (method === 'getExtension') return [`api.${first.text}`];
    if (method === 'addEventListener') return featuresOfEvents(expression.expression, first);
    // The engine's own `listen(signal, target, 'blur focus', …)`.
    if (expression.text === 'listen' && third) return featuresOfEvents(second, third);
    const fields = args.filter(ts.isObjectLiteralExpression).flatMap(fieldsOf);
    if (expression.getText() === 'Object.assign') {
      const target = typeOf(first);
      return fields.flatMap((field) =>
        featuresOfMember(target, field.name.text, field.initializer),
      );
    }
    // MDN files a constructor under its class, and an option under what takes it.
    const callees = featuresOf(expression).flatMap((each) => [
      each,
      `${each}.${each.split('.').at(-1)}`,
    ]);
    return callees.flatMap((callee) => [
      callee,
      ...fields.map(({ name }) => `${callee}.options_${name.text}_parameter`),
    ]);
  }

  function featuresOfEvents(target, names) {
    const type = typeOf(names);
    return (type.isUnion() ? type.types : [type])
      .flatMap((each) => (each.isStringLiteral() ? each.value.split(' ') : []))
      .flatMap((event) => featuresOfMember(typeOf(target), `on${event}`));
  }

  function featuresOf(node) {
    if (ts.isPropertyAccessExpression(node)) return featuresOfAccess(node);
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) return featuresOfCall(node);
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      return featuresOfMember(typeOf(node.parent), (node.propertyName ?? node.name).getText());
    }
    if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) {
      return featuresOfCss(node.text);
    }
    const isGlobal = ts.isIdentifier(node) && node.parent.name !== node;
    return isGlobal && isBuiltIn(checker.getSymbolAtLocation(node))
      ? featuresOfGlobal(node.text)
      : [];
  }

  const uses = [];
  for (const file of files) {
    const source = program.getSourceFile(file);
    source.forEachChild(function visit(node) {
      // A type is gone when the code runs, but for the class that another extends.
      if (ts.isPartOfTypeNode(node) || ts.isInterfaceDeclaration(node)) return;
      for (const feature of new Set(featuresOf(node))) {
        if (!lookUp(feature)?.__compat) continue;
        const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
        uses.push({ file, line, feature });
      }
      node.forEachChild(visit);
    });
  }
  return uses;
}

function featuresOfGlobal(name) {
  return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
}

function fieldsOf(literal) {
  return literal.properties.filter(({ name }) => name?.text);
}

/** TypeScript splits a built-in into several interfaces, and MDN joins the typed arrays. */
function toMdnName(name) {
  return name
    .replace(/^Readonly|Constructor$/g, '')
    .replace(/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, 'TypedArray')
    .replace(/^IteratorObject$/, 'Iterator');
}
