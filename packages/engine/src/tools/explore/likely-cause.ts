// Guesses, from an object's fields and the text of its functions, what a capture cannot see in it.

const ASSIGNS = String.raw`\s*(?:\+\+|--|(?:[-+*/%]|\|\||&&|\?\?)?=(?![=>]))`;
const UNCAPTURED = /Generator|Iterator|WeakMap|WeakSet|Date/;
const RULE = 'Keep it in a field, or in an object that is given to keepState.';

/** A sentence on why `holder`, an entity or a scene, may have gone another way after a restore. */
export function likelyCause(holder: object | undefined): string {
  const suspect = holder && (findInFields(holder) ?? findInFunctions(holder));
  if (suspect) return `The likely cause is ${suspect}, which no capture sees. ${RULE}`;
  return (
    'The likely cause is state that no capture sees: a captured `let`, a captured object that is ' +
    `not kept, a #private field or a generator. ${RULE}`
  );
}

function findInFields(holder: object): string | undefined {
  for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(holder))) {
    const kind = UNCAPTURED.exec(Object.prototype.toString.call(value))?.[0];
    if (kind && !key.startsWith('#')) return `the ${kind.toLowerCase()} in the field \`${key}\``;
  }
  return undefined;
}

/** `update`, and the methods of the class that has it. The engine's own classes have none to blame. */
function findInFunctions(holder: object): string | undefined {
  let owner: object | null = holder;
  while (owner && !Object.hasOwn(owner, 'update')) owner = Object.getPrototypeOf(owner) as object;
  const update: unknown = owner && Object.getOwnPropertyDescriptor(owner, 'update')!.value;
  if (typeof update !== 'function') return undefined;
  const source = String(update);
  const ofClass = owner === holder ? '' : String(owner!.constructor);

  const [privateField] = changedIn(
    source + ofClass.replace(/constructor\([^]*?\n\s*}/, ''),
    String.raw`this\.(#\w+)`,
  );
  if (privateField) return `the private field \`${privateField}\``;
  const isCaptured = (name: string): boolean => name !== 'this' && !isDeclared(name, source);
  const variable = changedIn(source, String.raw`(\w+)`).find(isCaptured);
  if (variable) return `the captured variable \`${variable}\``;
  const generator = /(\w+)\.next\(/.exec(source)?.[1];
  return generator && `the generator \`${generator}\``;
}

/** What the group in `target` matches, wherever `source` assigns to it. */
function changedIn(source: string, target: string): string[] {
  const change = `(?<![\\w.#])${target}${ASSIGNS}|(?:\\+\\+|--)${target}(?![\\w.[])`;
  return [...source.matchAll(new RegExp(change, 'g'))].map((match) => (match[1] ?? match[2])!);
}

function isDeclared(name: string, source: string): boolean {
  const parameters = source.slice(0, source.search(/\)|=>/));
  const declaration = new RegExp(
    `\\b(let|const|var)\\b[^;]*?(?<![.])\\b${name}\\s*(=|;|,|of\\b|in\\b)`,
  );
  return new RegExp(`\\b${name}\\b`).test(parameters) || declaration.test(source);
}
