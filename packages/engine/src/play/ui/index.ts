export { bitmapLetters, type BitmapLetters } from './bitmap-letters.js';
export {
  ColorTransition,
  DragState,
  Draggable,
  DropTarget,
  Focusable,
  Interactable,
  UIInteraction,
  UIMenu,
  UIRect,
  makeInteractable,
} from './components.js';
export type { UIEvent, UIEventDetails, UIEventType, UIPointerDetails } from './event-types.js';
export { addPause, type PauseOptions } from './pause.js';
export { UIPlayer, type MenuCommand, type UIPlayerOptions } from './players/player.js';
export { UIEvents, UIPlugin, type UI } from './plugin.js';
export type { Theme } from './theme.js';
export type { TooltipSide } from './tooltips/bubble.js';
export { Tooltip, type TooltipOptions } from './tooltips/tooltip.js';
export { Button, type ButtonOptions } from './widgets/button.js';
export type { Control, ControlOptions } from './widgets/control.js';
export { Dialog, type DialogOptions } from './widgets/dialog.js';
export { Dropdown, type DropdownOptions } from './widgets/dropdown.js';
export { Grid, type GridOptions } from './widgets/grid.js';
export { Label, type LabelOptions } from './widgets/label.js';
export { nineSlice, type NineSlice, type NineSliceArt } from './widgets/nine-slice.js';
export { Panel, type PanelOptions } from './widgets/panel.js';
export { ProgressBar, type ProgressBarOptions } from './widgets/progress-bar.js';
export { ScrollView, type ScrollViewOptions } from './widgets/scroll-view.js';
export { Slider, type SliderOptions } from './widgets/slider.js';
export { Column, Row, type Stack, type StackOptions } from './widgets/stack.js';
export { TextInput, type TextInputOptions } from './widgets/text-input.js';
export { Toggle, type ToggleOptions } from './widgets/toggle.js';
export type { Widget, WidgetOptions } from './widgets/widget.js';
