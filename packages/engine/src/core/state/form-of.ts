import { Camera } from '../camera.js';
import { ChildList } from '../child-list.js';
import { Engine } from '../engine.js';
import { Renderer } from '../graphics/renderer.js';
import { Input } from '../input/input.js';
import { Joystick } from '../input/joystick.js';
import { Placement } from '../placement.js';
import { Queries } from '../queries.js';
import { Query } from '../query.js';
import { Handlers } from '../support/handlers.js';
import { View } from '../view.js';
import { World } from '../world.js';
import {
  CAMERA,
  CHILDREN,
  CONTROLLER,
  DOOR,
  HANDLERS,
  HOOKED,
  PLACEMENT,
  SIGNAL,
} from './engine-forms.js';
import { Door, STATE, type Marked } from './marks.js';
import type { Form } from './note.js';
import {
  ARRAY,
  BYTES,
  DATE,
  FIELDS,
  FROZEN,
  MAP,
  NUMBERS,
  SET,
  withFields,
} from './plain-forms.js';

/** What of these is state is reached from `rootsOf`, and not through them. */
const SKIPPED = [Engine, World, View, Input, Joystick, Renderer, Queries, Query];

const MAP_SUBCLASS = /* @__PURE__ */ withFields(MAP);
const SET_SUBCLASS = /* @__PURE__ */ withFields(SET);
const ARRAY_SUBCLASS = /* @__PURE__ */ withFields(ARRAY);

/** How an object's state is read: the one place that decides. Undefined if it is not state. */
export function formOf(object: object): Form | undefined {
  const mark = (object as Marked)[STATE];
  if (mark !== undefined) return mark ? HOOKED : undefined;
  if (object instanceof Placement) return PLACEMENT;
  if (object instanceof Camera) return CAMERA;
  if (object instanceof ChildList) return CHILDREN;
  if (object instanceof Handlers) return HANDLERS;
  if (object instanceof Door) return DOOR;
  if (object instanceof Map) return object.constructor === Map ? MAP : MAP_SUBCLASS;
  if (object instanceof Set) return object.constructor === Set ? SET : SET_SUBCLASS;
  if (Array.isArray(object)) {
    if (Object.isFrozen(object)) return FROZEN;
    // An array of another realm, such as a frame, is a plain one too.
    return object instanceof Array && object.constructor !== Array ? ARRAY_SUBCLASS : ARRAY;
  }
  // eslint-disable-next-line no-restricted-globals -- This reads no clock.
  if (object instanceof Date) return DATE;
  if (ArrayBuffer.isView(object))
    return typeof (object as Uint8Array)[0] === 'number' ? NUMBERS : BYTES;
  if (object instanceof ArrayBuffer) return BYTES;
  if (object instanceof AbortSignal) return SIGNAL;
  if (object instanceof AbortController) return CONTROLLER;
  if (isPlatforms(object) || isFrame(object)) return undefined;
  if (SKIPPED.some((type) => object instanceof type)) return undefined;
  return Object.isFrozen(object) ? FROZEN : FIELDS;
}

/** Pictures, sounds, the DOM, promises, generators and the like all have tags of their own. */
function isPlatforms(object: object): boolean {
  return Object.prototype.toString.call(object) !== '[object Object]';
}

function isFrame(object: object): boolean {
  return 'trimLeft' in object && 'image' in object && 'source' in object;
}
