import type { Engine, Entity } from '../../../core/index.js';
import type { Edit, EditableValue } from '../../../time/replay/seams.js';
import type { Desk } from '../luggage.js';
import type { Selection } from '../selection.js';
import type { Session } from '../session.js';

/** What the dock shows, and what its controls can do. */
export interface Workbench {
  readonly engine: Engine;
  readonly session: Session;
  readonly selection: Selection;
  readonly desk: Desk;
  /** The code of the key that shows and hides the dock. */
  readonly key: string;
  visible: boolean;
  /** True while a press on the picture selects, and does not reach the game. */
  isPicking: boolean;
  /** Brings the dock up to date. */
  refresh(): void;
  select(entity: Entity | undefined): void;
  /** Changes a value of the selected entity. */
  edit(address: Pick<Edit, 'component' | 'keys'>, value: EditableValue): void;
  startAfresh(): void;
  saveRecording(): void;
  /** With no file, asks for one. */
  openRecording(file?: File): void;
}
