// What other modules and the developer's tools need of recordings. None of it is public.

export { CheckedResources } from './checked-resources.js';
export { OwnChecksum, checksumOf, hashingVisitor } from './checksum.js';
export { Hash } from './hash.js';
export { describeDifference } from './divergence.js';
export { compareSnapshots, findDifference, takeSnapshot, type Snapshot } from './snapshot.js';
export { StateWalk, walkState, type StateVisitor } from './walk-state.js';
export { STAND_IN, Secrets } from './secrets.js';
export { findGameCaller, watchExactness } from './watch-exactness.js';
export {
  componentsOf,
  isEditable,
  nestedKeys,
  queueEdit,
  type Edit,
  type EditableValue,
} from './edits.js';
export { findByPath, pathOf, rootLabel, type EntityPath } from './entity-path.js';
export { runReplay } from './run-replay.js';
export { FORMAT, RELEASE, VERSION, type TimelineEntry } from './format.js';
