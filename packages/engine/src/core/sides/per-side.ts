export const PER_SIDE = /* @__PURE__ */ Symbol('perSide');

/** Marks one of the engine's resources or plugins of which shared code gets its own. */
export function perSide<Key extends object>(key: Key): Key {
  return Object.assign(key, { [PER_SIDE]: true });
}
