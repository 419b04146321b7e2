// The keys of a widget's members that only the UI uses. They cannot clash with a field or a method
// that a game gives its own subclass. Those of state are strings, so that a walk of fields finds them.

export const WANTED = '#wanted';
export const IS_FIXED = '#isFixed';
export const PLUGIN = '#plugin';
export const ARRANGE = /* @__PURE__ */ Symbol('arrange');
export const INSET = /* @__PURE__ */ Symbol('inset');
