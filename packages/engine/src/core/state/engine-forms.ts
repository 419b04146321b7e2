// The forms of the few objects whose fields are not the whole story.

import { BOX_NUMBERS, copyBox } from '../box-numbers.js';
import type { Camera } from '../camera.js';
import type { ChildList } from '../child-list.js';
import type { Entity } from '../entity.js';
import type { Placement } from '../placement.js';
import type { Handlers, HandlerEntry } from '../support/handlers.js';
import { WAITING, onAbort, type SharedSignal } from '../support/on-abort.js';
import { STATE, type Door, type Marked, type StateHook } from './marks.js';
import { noteOf, type Form } from './note.js';
import { FIELDS } from './plain-forms.js';

// prettier-ignore
const LINKS = ['world', 'frozen', 'inHud', 'taskRunner', 'onEdit', 'childList', 'components', 'listeners', 'parent'] as const;

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/**
 * Spelled out for speed: most of a game's fractions are here, and `FIELDS` would allocate for each.
 * Where an entity was drawn last is not state, so a restore is drawn as a move like any other.
 */
export const PLACEMENT: Form<Placement> = {
  read(placement) {
    const links = LINKS.map((key) => placement[key]);
    return noteOf(placement, PLACEMENT, links, BOX_NUMBERS.length + 1, LINKS);
  },
  save({ object: placement, values }, tape, at) {
    copyBox(placement, tape, at);
    tape[at + 11] = placement.teleports;
    return hasLinks(placement, values);
  },
  load({ object, values }, tape, at, tree) {
    tree.slideFromPicture(object);
    const placement: Writable<Placement> = object;
    if (placement.teleports !== tape[at + 11]) placement.slides = false;
    placement.x = tape[at]!;
    placement.y = tape[at + 1]!;
    placement.width = tape[at + 2]!;
    placement.height = tape[at + 3]!;
    placement.rotation = tape[at + 4]!;
    placement.scaleX = tape[at + 5]!;
    placement.scaleY = tape[at + 6]!;
    placement.pivotX = tape[at + 7]!;
    placement.pivotY = tape[at + 8]!;
    placement.alpha = tape[at + 9]!;
    placement.depth = tape[at + 10]!;
    placement.teleports = tape[at + 11]!;
    if (hasLinks(object, values)) return;
    tree.relink(object, Object.fromEntries(LINKS.map((key, i) => [key, values[i]])));
  },
};

function hasLinks(placement: Placement, values: readonly unknown[]): boolean {
  return (
    placement.world === values[0] &&
    placement.frozen === values[1] &&
    placement.inHud === values[2] &&
    placement.taskRunner === values[3] &&
    placement.onEdit === values[4] &&
    placement.childList === values[5] &&
    placement.components === values[6] &&
    placement.listeners === values[7] &&
    placement.parent === values[8]
  );
}

/** Plain fields, but a restore is drawn as a move. A camera is loaded before the objects that it holds. */
export const CAMERA: Form = {
  read: (camera) => ({ ...(FIELDS as Form).read(camera), form: CAMERA }),
  save: (note, tape, at) => (FIELDS as Form).save(note, tape, at),
  load(note, tape, at, tree) {
    tree.slideView(note.object as Camera);
    (FIELDS as Form).load(note, tape, at, tree);
  },
};

export const CHILDREN: Form<ChildList> = {
  read: (list) => noteOf(list, CHILDREN, [...list.all]),
  save({ object: list, values }) {
    const { all } = list;
    if (all.length !== values.length) return false;
    for (let i = 0; i < all.length; i++) if (all[i] !== values[i]) return false;
    return true;
  },
  load(note, tape, at, tree) {
    if (!CHILDREN.save(note, tape, at)) tree.setChildren(note.object, note.values as Entity[]);
  },
};

/** Its values are the signals that the handlers end with. */
export const HANDLERS: Form<Handlers<never>> = {
  read(handlers) {
    const { entries } = handlers;
    const signals = new Set(
      entries.flatMap(({ signal, lasts }) => (signal && !lasts ? signal : [])),
    );
    return noteOf(handlers, HANDLERS, [...signals], 0, undefined, entries);
  },
  save: ({ object, sealed }) => object.entries === sealed,
  load({ object: handlers, sealed }) {
    const saved = sealed as readonly HandlerEntry<never>[];
    const present = handlers.entries;
    if (saved === present) return;
    // The engine's own hooks are not the game's, so they stay as they are.
    const hooks = new Set(present.filter(({ lasts }) => lasts));
    handlers.clear();
    for (const entry of saved) if (!entry.lasts || hooks.delete(entry)) handlers.insert(entry);
    for (const entry of hooks) handlers.insert(entry);
  },
};

/** Whether it had aborted, and then what was waiting for that. */
export const SIGNAL: Form<SharedSignal> = {
  read: (signal) => noteOf(signal, SIGNAL, [signal.aborted, ...(signal[WAITING] ?? [])]),
  save({ object: signal, values }) {
    const waiting = signal[WAITING];
    if (signal.aborted !== values[0] || (waiting?.size ?? 0) !== values.length - 1) return false;
    for (let i = 1; i < values.length; i++) if (!waiting!.has(values[i] as never)) return false;
    return true;
  },
  // What has begun to wait since may be a sound or the like, which must still be ended.
  load(note, tape, at) {
    if (note.object.aborted || SIGNAL.save(note, tape, at)) return;
    for (const end of note.values.slice(1)) onAbort(note.object, end as () => void);
  },
  obstacle: ({ object, values }) =>
    object.aborted && !values[0] ? 'a signal has aborted' : undefined,
};

export const CONTROLLER: Form<AbortController> = {
  read: (controller) => noteOf(controller, CONTROLLER, [controller.signal]),
  save: () => true,
  load() {},
  // Its signal is the obstacle. This lists it among the doors, where an online match guards it.
  obstacle: () => undefined,
};

export const DOOR: Form<Door> = {
  read: (door) => noteOf(door, DOOR, [door.passes]),
  save: ({ object, values }) => object.passes === values[0],
  load() {},
  obstacle: ({ object, values }) => (object.passes === values[0] ? undefined : object.cause),
};

/** Nothing tells whether it has changed, so it is read anew for each capture. */
export const HOOKED: Form<Marked> = {
  read: (object) =>
    noteOf(object, HOOKED, [], 0, undefined, (object[STATE] as StateHook).capture()),
  save: () => false,
  load: ({ object, sealed }) => (object[STATE] as StateHook).restore(sealed),
};
