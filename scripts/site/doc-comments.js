// What the reference reads in a doc comment. The test that compares it with the code reads the same.

/** Parts a comment into what its sentence "Default …" says, if it has one, and the rest. */
export function splitDefault(comment) {
  const [, before, value, after = ''] = /^(.*?)\bDefault:?\s+(.+?)\.(\s.*)?$/s.exec(comment) ?? [];
  return value ? { value, rest: (before.trim() + after).trim() } : { rest: comment };
}

/** Parts a widget's comment into the events that its sentence "Events: …" names, and the rest. */
export function splitEvents(comment) {
  const [sentence = ''] = /\s*\bEvents:[^.]+\./.exec(comment) ?? [];
  const events = [...sentence.matchAll(/`(\w+)`/g)].map(([, name]) => name);
  return { events, rest: comment.replace(sentence, '') };
}
