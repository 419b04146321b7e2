// Gathers the contacts of a move. A list that is handed out is never written to again; when a later
// move meets the same things in the same way, it gets the same list. So callers may keep contacts,
// and yet a steady game allocates none.

import { BodyList } from './body.js';
import type { Body } from './body.js';
import { SIDES, normalAgainst } from './edges.js';
import { Recent, mix } from './recent.js';
import type { Contact } from './types.js';

// Bits 0 to 3 of a body's `reportedAs` are the sides.
const TRIGGERED = 16;
const CRUSHED = 32;

export class ContactLog {
  /** Each with the side that met it. */
  readonly met = new BodyList();
  readonly #types: Contact['type'][] = [];
  /** For each, the x and y of its normal. Zeros stand for the normal against its side. */
  readonly slants = [NaN, NaN];
  readonly #lists = new Recent<readonly Contact[]>();
  readonly #normals = SIDES.map((_name, side) => Object.freeze(normalAgainst(side)));
  #none: readonly Contact[] = [];
  #moveId = 0;

  begin(): void {
    this.#moveId++;
    this.met.count = 0;
  }

  /** Notes a contact. A move reports a solid once for each side, and a trigger once. */
  add(other: Body, type: Contact['type'], side: number): void {
    const { notes } = other;
    const mark = type === 'trigger' ? TRIGGERED : type === 'crush' ? CRUSHED : 1 << side;
    if (notes.reportedIn !== this.#moveId) notes.reportedAs = 0;
    if (notes.reportedAs & mark) return;
    notes.reportedIn = this.#moveId;
    notes.reportedAs |= mark;
    this.append(other, type, side);
  }

  /** Notes a contact, even if it has one like it. */
  append(other: Body, type: Contact['type'], side: number): void {
    const met = this.met;
    this.slants[met.count * 2] = this.slants[met.count * 2 + 1] = 0;
    this.#types[met.count] = type;
    met.values[met.count] = side;
    met.add(other);
  }

  finish(): readonly Contact[] {
    const { bodies, values, count } = this.met;
    // The lists are not frozen, because a loop over a frozen array allocates. They are checked.
    if (count === 0) return this.#none.length === 0 ? this.#none : (this.#none = []);
    // Such a list would only crowd out those that do come again.
    for (let i = 0; i < count; i++) if (this.#isOnCurve(i)) return this.#createList(false);
    let hash = 0;
    for (let i = 0; i < count; i++) {
      hash = mix(hash, bodies[i]!.id * 4 + (values[i]! | 0));
      hash = mix(hash, this.#types[i]!.charCodeAt(1) ^ (this.slants[i * 2]! * 1e8));
    }
    const known = this.#lists.get(hash);
    if (known && this.#matches(known)) return known;
    this.#lists.trim();
    return this.#lists.keep(hash, this.#createList(true), count + 1);
  }

  #matches(list: readonly Contact[]): boolean {
    if (list.length !== this.met.count) return false;
    for (let i = 0; i < list.length; i++) if (!this.#isAt(list[i]!, i)) return false;
    return true;
  }

  /** Whether `contact` says just what was noted at `index`. */
  #isAt({ other, type, side, normal }: Contact, index: number): boolean {
    const at = this.met.values[index]! | 0;
    const x = this.slants[index * 2]!;
    const y = this.slants[index * 2 + 1]!;
    if (other !== this.met.bodies[index]!.box || type !== this.#types[index]) return false;
    return (
      side === SIDES[at] && (x ? normal.x === x && normal.y === y : normal === this.#normals[at])
    );
  }

  /** The normal of a curve is hardly ever the same twice. */
  #isOnCurve(index: number): boolean {
    const { form } = this.met.bodies[index]!;
    return this.slants[index * 2] !== 0 && !!form && !form.points;
  }

  #createList(isShared: boolean): Contact[] {
    const list = new Array<Contact>(this.met.count);
    for (let i = 0; i < this.met.count; i++) {
      // Only what is shared needs guarding, and freezing costs more than all the rest.
      list[i] = isShared ? this.#sharedContact(i) : this.#createContact(i);
    }
    return list;
  }

  #sharedContact(index: number): Contact {
    const { notes } = this.met.bodies[index]!;
    if (!notes.contact || !this.#isAt(notes.contact, index)) {
      notes.contact = Object.freeze(this.#createContact(index));
      Object.freeze(notes.contact.normal);
    }
    return notes.contact;
  }

  #createContact(index: number): Contact {
    const side = this.met.values[index]! | 0;
    const x = this.slants[index * 2]!;
    return {
      other: this.met.bodies[index]!.box,
      type: this.#types[index]!,
      side: SIDES[side]!,
      normal: x ? { x, y: this.slants[index * 2 + 1]! } : this.#normals[side]!,
    };
  }
}
