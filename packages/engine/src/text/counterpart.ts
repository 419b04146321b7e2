import type { Component } from '../core/index.js';
import { engineComponent } from '../core/seams.js';

/** The element that stands for an entity in the page. */
export interface Counterpart {
  /** Names the entity in a recording. 0 until the plugin has numbered it. */
  id: number;
  tag: 'div' | 'input' | 'select';
  /** True for a field that keeps its keys from the game, and opens a phone's keyboard. */
  isTextField: boolean;
  /** True holds the elements of the entities below it. */
  isGroup: boolean;
  /** Sets up a new element. What it passes to `send` reaches `receive` in the next step. */
  connect?(element: HTMLElement, send: (value: unknown) => void): void;
  /** Writes what differs of the entity's role, name and state. */
  describe?(element: HTMLElement): void;
  /** What a screen reader says of it after its name, or ''. */
  description?(): string;
  /** Writes the value, if it differs. Never called while a newer one is on its way to a step. */
  showValue?(element: HTMLElement): void;
}
export const Counterpart: Component<Counterpart> = /* @__PURE__ */ engineComponent<Counterpart>(
  'Counterpart',
  { id: 0, tag: 'div', isTextField: false, isGroup: false },
);
