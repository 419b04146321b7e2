export { canRestoreState, captureState, restoreState, type CapturedState } from './capture.js';
export { keepState } from './keep-state.js';
export { Decorative, notState, type StateHook } from './marks.js';
export { whenFinal } from './reruns.js';
