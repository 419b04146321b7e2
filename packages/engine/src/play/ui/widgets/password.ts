// Takes what is typed into password fields out of the input that a recorder keeps. In its place, a
// replay's field holds a stand-in for as long as the real one held anything.

import type { Component, Engine, Entity } from '../../../core/index.js';
import type { InputChange } from '../../../core/input/index.js';
import { engineComponent } from '../../../core/seams.js';
import { Counterpart } from '../../../text/seams.js';
import { STAND_IN, Secrets } from '../../../time/replay/seams.js';
import { commandIn, type Command } from '../interaction/commands.js';
import { UIPlugin } from '../plugin.js';
import type { FieldEdit } from './text-field.js';

type Field = Entity & { readonly value: string; readonly isFocused: boolean };

/** The keys that lead to or from a field, and tell nothing of its text. */
const MENU_KEYS = /^(Pad|Touch|Arrow|Escape$|Tab$|(Numpad)?Enter$)/;

/** Marks a `TextInput` that holds a password. */
export const Password: Component = /* @__PURE__ */ engineComponent('Password');

export function concealPasswords(engine: Engine): void {
  const secrets = engine.resource(Secrets);
  if (secrets.conceal) return;
  const { focus } = engine.use(UIPlugin).interaction;
  const query = engine.world.query(Password);
  /** Keys that are down, but not in the recording. */
  const withheld = new Set<string>();
  let latest: { step: number; kept: InputChange[] } | undefined;

  function conceal(frame: readonly InputChange[]): InputChange[] {
    const fields = query.rows.map(([entity]) => entity as Field);
    const filled = new Set(fields.filter(({ value }) => value));
    // The step has yet to run, so whatever may move the focus is taken to move it to a password.
    const reachable = fields.filter((field) => focus.ownerOf(field).canTake(field));
    let target = reachable.find(({ isFocused }) => isFocused);

    /** An edit is kept only if it fills the field or empties it, since a count tells the length. */
    const isNews = (field: Field | undefined, text: string): boolean => {
      secrets.isInUse = true;
      if (!field || filled.has(field) === !!text) return false;
      filled[text ? 'add' : 'delete'](field);
      return true;
    };

    return frame.flatMap((change) => {
      const command = commandIn(change);
      const replaced = (data: Command): InputChange => ({ ...change, data }) as InputChange;
      if (command?.action === 'value') {
        const field = fields.find((field) => field.get(Counterpart)?.id === command.id);
        const edit = command.value as Partial<FieldEdit> | undefined;
        if (!field && !edit?.isPassword) return change;
        if (!isNews(field, edit?.value ?? '')) return [];
        const value = edit?.value ? STAND_IN : '';
        return replaced({ ...command, value: { value, anchor: value.length, head: value.length } });
      }
      if (command?.action === 'type') {
        if (!target) return change;
        return command.text && isNews(target, command.text)
          ? replaced({ ...command, text: STAND_IN })
          : [];
      }
      if (command?.action === 'repeat')
        return target && !MENU_KEYS.test(command.code) ? [] : change;
      if (change.type === 'key' && !MENU_KEYS.test(change.code)) {
        if (!change.down) return withheld.delete(change.code) ? [] : change;
        if (!target) return change;
        secrets.isInUse = true;
        withheld.add(change.code);
        return [];
      }
      if (mayMoveFocus(change)) target ??= reachable[0];
      return change;
    });
  }

  // Two recorders get the one answer, since a key-up is withheld only once.
  secrets.conceal = (frame) => {
    const { step } = engine.time;
    if (latest?.step !== step) latest = { step, kept: conceal(frame) };
    return latest.kept;
  };
}

function mayMoveFocus(change: InputChange): boolean {
  if (change.type === 'key') return change.down;
  if (change.type === 'pointer') return change.action === 'down' || change.action === 'up';
  return change.type === 'message' || change.type === 'plugin';
}
