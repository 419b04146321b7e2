export type { LdtkDirection, LdtkLevel } from './levels.js';
export { loadLdtk, type LdtkProject } from './project.js';
