import type { InputChange, PointerChange } from '../../core/input/index.js';

/** What a stream of input has left held. Devices report only changes, so a takeover needs this. */
export class HeldInput {
  readonly #keys = new Set<string>();
  readonly #axes = new Map<string, number>();
  readonly #pointers = new Map<number, PointerChange>();

  follow(frame: readonly InputChange[]): void {
    for (let i = 0; i < frame.length; i++) {
      const change = frame[i]!;
      if (change.type === 'key') this.#keys[change.down ? 'add' : 'delete'](change.code);
      else if (change.type === 'axis') this.#axes.set(change.name, change.value);
      else if (change.type === 'pointer') {
        const { action, id, kind } = change;
        const hasLifted = action === 'up' && kind === 'touch';
        if (hasLifted || action === 'cancel' || action === 'leave') this.#pointers.delete(id);
        else this.#pointers.set(id, change);
      }
    }
  }

  /** The changes that lead to the keys and axes of `other`. Pointers are cancelled, never pressed. */
  changesTo(other: HeldInput): InputChange[] {
    const changes: InputChange[] = [];
    for (const code of new Set([...this.#keys, ...other.#keys])) {
      const down = other.#keys.has(code);
      if (down !== this.#keys.has(code)) changes.push({ type: 'key', code, down });
    }
    for (const name of new Set([...this.#axes.keys(), ...other.#axes.keys()])) {
      changes.push({ type: 'axis', name, value: other.#axes.get(name) ?? 0 });
    }
    for (const pointer of this.#pointers.values()) changes.push({ ...pointer, action: 'cancel' });
    return changes;
  }
}
