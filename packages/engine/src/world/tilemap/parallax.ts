/** On a `MapLayer`: its shift for parallax, for whatever is drawn apart from the layer, as a light is. */
export const PARALLAX = /* @__PURE__ */ Symbol('parallax');
