export { explore, type ExploreOptions, type Finding } from './explore.js';
