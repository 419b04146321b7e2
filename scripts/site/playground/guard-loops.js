import { javascriptLanguage } from '@codemirror/lang-javascript';

/** Has each turn of each loop call the frame's `guardLoop`. Every line keeps its number. */
export function guardLoops(code) {
  const insertions = [];
  javascriptLanguage.parser.parse(code).iterate({
    enter({ name, node }) {
      const body = bodyOf(name, node);
      if (body) insertions.push([body.from, '{guardLoop();'], [body.to, '}']);
    },
  });
  // From the end, so that the places of the earlier ones stay right.
  for (const [at, text] of insertions.sort(([a], [b]) => b - a))
    code = code.slice(0, at) + text + code.slice(at);
  return code;
}

function bodyOf(name, node) {
  if (!/^(While|For|Do)Statement$/.test(name)) return undefined;
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  // This parser guesses its way past what it does not know.
  if (children.some(({ type }) => type.isError)) return undefined;
  const find = (pattern) => children.find((child) => pattern.test(child.name));
  if (name === 'DoStatement') return { from: find(/^do$/).to, to: find(/^while$/).from };
  return { from: find(/^(For\w*Spec|ParenthesizedExpression)$/).to, to: node.to };
}
