// What a replay needs of saves. It is not public.

export { MAY_REPLACE } from './freshness.js';
export { MEMORY_ONLY } from './problem.js';
