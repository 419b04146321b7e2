// The reference is made from the doc comments, so each default that one states must be the code's.
import { join, relative } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { splitDefault, splitEvents } from '../../../scripts/site/doc-comments.js';
import * as waggle from '../src/index.js';
import { Widget } from '../src/play/ui/widgets/widget.js';
import { classes, make } from './exported-classes.js';

const SOURCE = join(import.meta.dirname, '../src');
const INDEX = join(SOURCE, 'index.ts');
const program = ts.createProgram([INDEX], {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.NodeNext,
  strict: true,
  types: [],
});
const checker = program.getTypeChecker();
const exported = checker.getExportsOfModule(
  checker.getSymbolAtLocation(program.getSourceFile(INDEX)!)!,
);
const symbolOf = (name: string) =>
  checker.getAliasedSymbol(exported.find((symbol) => symbol.name === name)!);
const commentOf = (symbol: ts.Symbol) =>
  ts.displayPartsToString(symbol.getDocumentationComment(checker));

const LITERAL =
  /^(?:-?\d(?:[\d._/]|,(?=\d{3}))*|Infinity|true|false|null|undefined|'[^']*'|\[[^\]]*\]|\{[^}]*\})(?=$|[\s:,;])/;

/** The value that a text begins with, in a list of one. Words give an empty list. */
function valueIn(text = ''): unknown[] {
  const [literal] = LITERAL.exec(text.replaceAll('`', '')) ?? [];
  if (!literal) return [];
  if (literal === 'undefined') return [undefined];
  if (literal[0] === "'") return [literal.slice(1, -1)];
  if (!/^[-\dI]/.test(literal))
    return [JSON.parse(literal.replaceAll("'", '"').replace(/(\w+):/g, '"$1":'))];
  const [above, below = 1] = literal.replace(/[,_]/g, '').split('/').map(Number);
  return [above! / below];
}

/** Each option and property of a class, with the default that a reader finds for it. */
function documentedBy(name: string) {
  const symbol = symbolOf(name);
  const [constructor] = checker.getTypeOfSymbol(symbol).getConstructSignatures();
  const options = constructor!.parameters
    .map((parameter) => checker.getTypeOfSymbol(parameter).getNonNullableType())
    .filter((type) => /Options\b/.test(checker.typeToString(type)))
    .flatMap((type) => type.getProperties());
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  // An inherited property is on its base's page, and is compared there if the base can be made.
  const isShown = (it: ts.Symbol) =>
    symbol.members!.has(it.escapedName) ||
    !(options.some((option) => option.name === it.name) || isInMadeBase(type, it.name));
  const properties = type
    .getProperties()
    .filter((it) => it.flags & ts.SymbolFlags.PropertyOrAccessor);
  return [...options, ...properties.filter(isShown)].map(describe);
}

function isInMadeBase(type: ts.Type, key: string): boolean {
  const [base] = type.getBaseTypes() ?? [];
  if (!base?.getProperty(key)) return false;
  return (
    base.symbol.name in waggle || isInMadeBase(checker.getDeclaredTypeOfSymbol(base.symbol), key)
  );
}

const describe = (it: ts.Symbol) => ({ key: it.name, text: splitDefault(commentOf(it)).value });

/** The defaults in words that can be worked out. */
const WORDS = {
  'the label': (it) => it.label,
  'the title': (it) => it.title,
  "the frame's": (it, key) => it.frame[key],
  '`min`': (it) => it.min,
  "in a row 'center', otherwise 'stretch'": (it) =>
    it instanceof waggle.Row ? 'center' : 'stretch',
};

function compare(instance: object, documented: { key: string; text?: string }[]) {
  const compared = documented
    .filter(({ key }) => key in instance)
    .flatMap(({ key, text }) => {
      const values = text! in WORDS ? [WORDS[text!](instance, key)] : valueIn(text);
      return values.map((value) => ({ key, text, value }));
    });
  const wrong = compared
    .filter(({ key, value }) => !isAlike(instance[key], value))
    .map(({ key, text }) => `${key} is ${JSON.stringify(instance[key])}, and not ${text}`);
  return { count: compared.length, wrong: [...new Set(wrong)] };
}

/** A comment may round a number to three places. */
function isAlike(actual: unknown, documented: unknown) {
  if (typeof actual === 'number' && Math.abs(actual - (documented as number)) < 5e-4) return true;
  return (
    Object.is(actual, documented) ||
    (!!actual &&
      typeof actual === 'object' &&
      JSON.stringify(actual) === JSON.stringify(documented))
  );
}

test('each class, when made, has the defaults that its comments state', async ({ annotate }) => {
  const results = classes.map(([name]) => ({ name, ...compare(make(name), documentedBy(name)) }));
  const count = results.reduce((sum, result) => sum + result.count, 0);
  await annotate(`Compared ${count} defaults of ${classes.length} classes.`);
  expect(results.flatMap(({ name, wrong }) => wrong.map((it) => `${name}.${it}`))).toEqual([]);
  expect(count, 'defaults compared').toBeGreaterThan(700);
});

test('the theme has the defaults that its comments state', () => {
  const documented = checker
    .getDeclaredTypeOfSymbol(symbolOf('Theme'))
    .getProperties()
    .map(describe);
  const { count, wrong } = compare(waggle.Engine.headless().use(waggle.UIPlugin).theme, documented);
  expect(wrong).toEqual([]);
  expect(count, 'defaults compared').toBeGreaterThan(15);
});

// This reaches the options of functions, and those that leave no property to read.
test('where code fills in an option, it uses the stated default', async ({ annotate }) => {
  const wrong: string[] = [];
  let count = 0;
  const note = (owner: ts.Node, key: ts.Node, fallback: ts.Expression) => {
    const type = checker.getTypeAtLocation(owner).getNonNullableType();
    const option = type.getProperty(key.getText());
    if (!option || !(option.flags & ts.SymbolFlags.Optional)) return;
    const { value: text } = splitDefault(commentOf(option));
    const constant = ts.isIdentifier(fallback) && checker.getTypeAtLocation(fallback);
    const code =
      constant && constant.isLiteral()
        ? checker.typeToString(constant).replaceAll('"', "'")
        : fallback.getText().replace(' / ', '/');
    if (LITERAL.exec(code)?.[0] !== code || !valueIn(text).length) return;
    count++;
    const file = relative(SOURCE, owner.getSourceFile().fileName);
    // As in "1.25; 1 in a bitmap font".
    const stated = text!.split('; ').flatMap((part) => valueIn(part));
    if (!stated.some((value) => isAlike(valueIn(code)[0], value)))
      wrong.push(`${file}: ${key.getText()} is ${code}, and not ${text}`);
  };
  const visit = (node: ts.Node) => {
    if (ts.isBindingElement(node) && node.initializer && ts.isObjectBindingPattern(node.parent))
      note(node.parent, node.propertyName ?? node.name, node.initializer);
    const isFallback =
      ts.isBinaryExpression(node) &&
      node.operatorToken.kind === ts.SyntaxKind.QuestionQuestionToken;
    if (isFallback && ts.isPropertyAccessExpression(node.left))
      note(node.left.expression, node.left.name, node.right);
    node.forEachChild(visit);
  };
  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);
  await annotate(`Compared ${count} defaults.`);
  expect(wrong).toEqual([]);
  expect(count, 'defaults compared').toBeGreaterThan(100);
});

test("a wrong default is found, in a class's own property and in one that it inherits", () => {
  const view = Object.assign(make('ScrollView'), { alpha: 0.9, label: 'Bag', name: 'Bag' });
  expect(compare(view, documentedBy('ScrollView')).wrong.sort()).toEqual([
    'alpha is 0.9, and not 1',
    `label is "Bag", and not ''`,
  ]);
});

const widgets = classes.filter(([, Class]) => Class.prototype instanceof Widget);

test.each(widgets)('%s raises the events that its comments list', (name, Class) => {
  const listed = new Set();
  for (let at = Class; at !== waggle.Entity; at = Object.getPrototypeOf(at))
    for (const event of splitEvents(commentOf(symbolOf(at.name))).events) listed.add(event);

  const engine = waggle.Engine.headless({ width: 800, height: 600 });
  const player = new waggle.Tester(engine);
  const widget = engine.hud.add(make(name));
  if (widget instanceof waggle.Dropdown) widget.options = ['Easy', 'Hard'];
  if (widget instanceof waggle.ScrollView)
    widget.add(new waggle.Entity({ width: 99, height: 999 }));
  Object.assign(widget, { width: 200, height: 100 });
  const raised = new Set();
  for (const { name: type } of checker
    .getDeclaredTypeOfSymbol(symbolOf('UIEventDetails'))
    .getProperties())
    widget.on(type, () => raised.add(type));
  engine.step();
  player.click(widget);
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) player.press(key);
  if (widget instanceof waggle.TextInput) player.type('a');
  player.press('Escape');
  engine.use(waggle.UIPlugin).focus(null);
  player.click({ x: 799, y: 599 });
  expect([...raised].sort()).toEqual([...listed].sort());
});
