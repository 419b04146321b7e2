export { Scenery, type SceneryOptions } from './scenery.js';
