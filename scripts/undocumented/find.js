// Walks what a package exports, and every type of its own that those mention, as a reader of the
// reference or of an editor's hints would meet them.
import ts from 'typescript';

const { SyntaxKind } = ts;

/** A constructor is left out, because its class and its options say what there is to say. */
const NEEDS_COMMENT = new Set([
  SyntaxKind.ClassDeclaration,
  SyntaxKind.EnumDeclaration,
  SyntaxKind.EnumMember,
  SyntaxKind.FunctionDeclaration,
  SyntaxKind.GetAccessor,
  SyntaxKind.InterfaceDeclaration,
  SyntaxKind.MethodDeclaration,
  SyntaxKind.MethodSignature,
  SyntaxKind.PropertyDeclaration,
  SyntaxKind.PropertySignature,
  SyntaxKind.SetAccessor,
  SyntaxKind.TypeAliasDeclaration,
  SyntaxKind.VariableDeclaration,
]);

/**
 * The `{ file, line, name }` of each public declaration that has no doc comment. A member may take
 * its comment from the one that it overrides, and an overload or a setter from its fellow.
 */
export function findUndocumented(entryFiles, compilerOptions) {
  const program = ts.createProgram(entryFiles, compilerOptions);
  const checker = program.getTypeChecker();
  const isOurs = (file) =>
    !program.isSourceFileFromExternalLibrary(file) && !program.isSourceFileDefaultLibrary(file);
  const seen = new Set();
  const found = new Map();

  function visitSymbol(symbol) {
    if (symbol?.flags & ts.SymbolFlags.Alias) symbol = checker.getAliasedSymbol(symbol);
    for (const declaration of symbol?.declarations ?? []) {
      if (NEEDS_COMMENT.has(declaration.kind) && isOurs(declaration.getSourceFile())) {
        visit(declaration);
      }
    }
  }

  function visit(node) {
    if (seen.has(node) || isHidden(node)) return;
    seen.add(node);
    if (needsComment(node)) check(node);
    if (ts.isTypeReferenceNode(node)) visitSymbol(checker.getSymbolAtLocation(node.typeName));
    if (ts.isTypeQueryNode(node)) visitSymbol(checker.getSymbolAtLocation(node.exprName));
    if (ts.isExpressionWithTypeArguments(node)) {
      visitSymbol(checker.getSymbolAtLocation(node.expression));
    }
    ts.forEachChild(node, (child) => {
      if (child !== node.body && child !== node.initializer) visit(child);
    });
  }

  function check(node) {
    const symbol = ts.isParameter(node)
      ? checker.getTypeAtLocation(node.parent.parent).getProperty(node.name.text)
      : checker.getSymbolAtLocation(node.name);
    if (found.has(symbol) || symbol.getDocumentationComment(checker).length) return;
    const file = node.getSourceFile();
    const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    found.set(symbol, { file: file.fileName, line, name: fullName(node) });
  }

  for (const path of entryFiles) {
    const entry = checker.getSymbolAtLocation(program.getSourceFile(path));
    checker.getExportsOfModule(entry).forEach(visitSymbol);
  }
  return [...found.values()].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
}

function isHidden(node) {
  if (ts.isClassStaticBlockDeclaration(node)) return true;
  const { name } = node;
  if (name && (ts.isPrivateIdentifier(name) || ts.isComputedPropertyName(name))) return true;
  if (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private) return true;
  return ts.getJSDocTags(node).some((tag) => tag.tagName.text === 'internal');
}

function needsComment(node) {
  if (ts.isParameter(node)) return ts.isParameterPropertyDeclaration(node, node.parent);
  // A type that is written in place, as in `stop({ fade }: { fade?: number })`, is described by
  // the comment of what it is written in.
  const isInPlace =
    ts.isTypeLiteralNode(node.parent) && !ts.isTypeAliasDeclaration(node.parent.parent);
  return NEEDS_COMMENT.has(node.kind) && !isInPlace;
}

function fullName(node) {
  const names = [];
  for (let above = node; above; above = above.parent) {
    if (above.name && ts.isMemberName(above.name)) names.unshift(above.name.text);
  }
  return names.join('.');
}
