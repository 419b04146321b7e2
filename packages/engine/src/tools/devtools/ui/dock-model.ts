import type { Engine, Entity } from '../../../core/index.js';
import type { Edit, EditableValue } from '../../../time/replay/seams.js';
import type { SourcePlace } from '../host.js';
import type { Settings } from '../saved-session.js';
import type { Selection } from '../selection.js';
import type { Session } from '../session.js';

/** What the dock shows, and what its controls can do. */
export interface DockModel {
  readonly engine: Engine;
  readonly session: Session;
  readonly selection: Selection;
  readonly settings: Settings;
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
  readonly canUndo: boolean;
  /** Brings back the run that was last dropped, whole. */
  undo(): void;
  findSource(stack: string): Promise<SourcePlace | undefined>;
  saveRecording(): void;
  /** With no file, asks for one. */
  openRecording(file?: File): void;
}
