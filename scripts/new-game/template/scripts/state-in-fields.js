// An ESLint rule for "a game's state lives in fields". A capture finds fields, and cannot see into a
// closure or a #private field, so a rewind would leave what is there as it is.
//
// It reads one file and no types, so it knows only the usual ways to hide state.
// `explore(setUp, { rewind: true })` finds the others by playing.

const COLLECTION = /^(Map|Set|WeakMap|WeakSet|\w*Array)$/;
const COPYING_CALL = /^(Array|structuredClone|from|fromEntries|fill|map|filter|slice|concat)$/;
const CHANGING_METHOD =
  /^(add|set|delete|clear|push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin)$/;
/** Their callbacks have finished when they return, so nothing is carried to a later step. */
const IMMEDIATE_METHOD =
  /^(forEach|map|flatMap|filter|some|every|find\w*|reduce\w*|sort|from|replace\w*)$/;
const MARKER = /^(keepState|notState)$/;

/** The last name in `f`, `a.f` or `new F`. */
const calledName = ({ callee }) => callee?.property?.name ?? callee?.name ?? '';
const isTypeWrapper = ({ type }) => /^TS(As|Satisfies|NonNull)Expression$/.test(type);

/** Whether a use of a variable may run after the code that declared it has returned. */
function runsLater({ from, resolved }) {
  const home = resolved.scope.variableScope;
  for (let scope = from.variableScope; scope !== home; scope = scope.upper.variableScope) {
    const { parent } = scope.block;
    const isMethodCall = parent.type === 'CallExpression' && parent.callee.property;
    if (!isMethodCall || !IMMEDIATE_METHOD.test(calledName(parent))) return true;
  }
  return false;
}

/** Whether it makes plain data. An entity, and whatever else the engine makes, is found without help. */
function makesData(node, plainClasses) {
  if (isTypeWrapper(node)) return makesData(node.expression, plainClasses);
  const name = calledName(node);
  if (node.type === 'NewExpression') return COLLECTION.test(name) || plainClasses.has(name);
  if (node.type === 'CallExpression') return COPYING_CALL.test(name);
  return node.type === 'ObjectExpression' || node.type === 'ArrayExpression';
}

/** Whether this use changes the object, or something inside it. */
function changes({ identifier }) {
  let node = identifier;
  while (node.parent.object === node || isTypeWrapper(node.parent)) node = node.parent;
  const { parent } = node;
  if (parent.callee === node) return CHANGING_METHOD.test(calledName(parent));
  if (parent.arguments?.[0] === node) return /^(assign|tween)$/.test(calledName(parent));
  if (parent.type === 'AssignmentExpression') return parent.left === node;
  return parent.type === 'UpdateExpression' || parent.operator === 'delete';
}

/** Whether this use marks the object, or puts it in a field. */
function keeps({ identifier }) {
  const { parent } = identifier;
  if (parent.right === identifier) return parent.left.object?.type === 'ThisExpression';
  return MARKER.test(calledName(parent));
}

const rule = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      variable:
        "A rewind cannot restore the variable '{{name}}'. Make it a field of an entity, or of an " +
        'object that is given to keepState.',
      object:
        "A rewind cannot find '{{name}}', which changes. Give it to keepState, or to notState if " +
        'it should stay as it is.',
      field: "A rewind cannot see '#{{name}}'. Write 'private {{name}}'.",
    },
  },

  create(context) {
    const plainClasses = new Set();
    const report = (node, messageId) =>
      context.report({ node, messageId, data: { name: node.name } });

    function checkVariable({ defs: [definition], references }) {
      if (definition?.type !== 'Variable' && definition?.type !== 'Parameter') return;
      const { name, node } = definition;
      const later = references.filter(runsLater);
      if (later.some((use) => use.isWrite())) return report(name, 'variable');
      const isData = node.id === name && node.init && makesData(node.init, plainClasses);
      if (isData && later.some(changes) && !references.some(keeps)) report(name, 'object');
    }

    return {
      'PropertyDefinition > PrivateIdentifier.key': (key) => report(key, 'field'),
      'ClassDeclaration[id]:not([superClass])': ({ id }) => plainClasses.add(id.name),
      'Program:exit'() {
        for (const { variables } of context.sourceCode.scopeManager.scopes)
          variables.forEach(checkVariable);
      },
    };
  },
};

/** A flat configuration that turns the rule on. Add `files` to say where the game's rules are. */
export const stateInFields = {
  plugins: { waggle: { rules: { 'state-in-fields': rule } } },
  rules: { 'waggle/state-in-fields': 'error' },
};
