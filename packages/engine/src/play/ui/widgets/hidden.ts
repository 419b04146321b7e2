// The keys of a widget's members that only the UI uses. Being symbols, they cannot clash with a
// field or a method that a game gives its own subclass.

export const WANTED = /* @__PURE__ */ Symbol('wanted');
export const IS_FIXED = /* @__PURE__ */ Symbol('isFixed');
export const PLUGIN = /* @__PURE__ */ Symbol('plugin');
export const ARRANGE = /* @__PURE__ */ Symbol('arrange');
export const INSET = /* @__PURE__ */ Symbol('inset');
