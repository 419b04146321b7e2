// A minifier leaves strings alone, so the engine's build shrinks its shaders itself. A shader is a
// template literal after the comment `/* glsl */`. Only comments and spaces go; nothing is renamed.
import ts from 'typescript';

const MARK = '/* glsl */';
/** Stands for a `${…}` while the text around it shrinks. GLSL has no use for a dollar sign. */
const HOLE = /\$(\d+)\$/g;
const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
/** A space between two of a kind stays, as in `in vec2` and `a - -b`. A hole may hold either kind. */
const KINDS = [/^[\w.$]{2}$/, /^[-+*/%<>=!&|^$]{2}$/];

/** Shrinks each shader in a module's code. All else stays on its line, so a source map still holds. */
export function shrinkShaders(code) {
  if (!code.includes(MARK)) return code;
  const file = ts.createSourceFile('module.ts', code, ts.ScriptTarget.Latest, true);
  let result = '';
  let done = 0;
  const visit = (node) => {
    if (!isShader(node)) return ts.forEachChild(node, visit);
    const shrunk = shrinkTemplate(node);
    const lostLines = countLines(node.getText()) - countLines(shrunk);
    result += code.slice(done, node.getStart()) + shrunk + '\n'.repeat(lostLines);
    done = node.end;
  };
  visit(file);
  return result + code.slice(done);
}

function isShader(node) {
  const before = node.getFullText().slice(0, node.getLeadingTriviaWidth());
  return ts.isTemplateLiteral(node) && before.trimEnd().endsWith(MARK);
}

function shrinkTemplate(template) {
  const { head = template, templateSpans: spans = [] } = template;
  const glsl = head.text + spans.map(({ literal }, i) => `$${i}$${literal.text}`).join('');
  const escaped = shrinkGlsl(glsl).replace(/[\\`]/g, '\\$&').replaceAll('\n', '\\n');
  return '`' + escaped.replace(HOLE, (_, i) => '${' + spans[i].expression.getText() + '}') + '`';
}

function shrinkGlsl(glsl) {
  const lines = glsl.replaceAll('\\\n', '').replace(COMMENT, ' ').split('\n');
  return lines.map(shrinkLine).reduce(joinLines);
}

/** A directive's spaces count: `#define A (b)` is not `#define A(b)`. */
function shrinkLine(line) {
  const words = line.trim().split(/\s+/);
  return words[0].startsWith('#') ? words.join(' ') : words.reduce(joinWords);
}

function joinWords(left, right) {
  const meeting = left.slice(-1) + right.slice(0, 1);
  return KINDS.some((kind) => kind.test(meeting)) ? `${left} ${right}` : left + right;
}

/** A directive keeps a line of its own. So does a hole that has one, since it may hold a directive. */
function joinLines(text, line) {
  const endsLine = /(^|\n)#.*$|\$$/.test(text);
  const startsLine = /^[#$]/.test(line) && !text.endsWith('\n');
  return endsLine || startsLine ? `${text}\n${line}` : joinWords(text, line);
}

function countLines(text) {
  return text.split('\n').length;
}
