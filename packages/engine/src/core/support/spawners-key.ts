/** The key under which a map keeps every spawner that it was given, for the development checks. */
export const SPAWNERS = /* @__PURE__ */ Symbol('spawners');
