import type { Engine, Entity, Plugin, Resource } from '../../core/index.js';
import { engineResource, hook } from '../../core/seams.js';
import type { Point } from '../../core/geometry/index.js';
import type { Tint } from '../../core/graphics/index.js';
import { check, checkPositive } from '../../core/support/check.js';
import type { Words } from '../../text/index.js';
import { checkWords } from '../../text/seams.js';
import { Behavior } from './behavior.js';
import { ColorTransition, Focusable } from './components.js';
import { UIEventQueue } from './events.js';
import { drawFocusRing, hasFocusRing, recolor, transitionColor } from './feedback.js';
import { sendCommand } from './interaction/commands.js';
import { Interaction } from './interaction/interaction.js';
import { Layout } from './layout.js';
import { Page } from './page/page.js';
import { scaleTheme } from './scaled-theme.js';
import { DEFAULT_THEME, type Theme } from './theme.js';

/** An engine's menus, as `engine.use(UIPlugin)` returns them. */
export class UI {
  /** Change its fields at any time, and all widgets follow. */
  readonly theme: Theme = { ...DEFAULT_THEME };
  /** @internal The theme at the present `scale`, which is what widgets read. */
  scaledTheme: Readonly<Theme>;
  /** @internal */
  readonly events: UIEventQueue;
  /** @internal */
  readonly interaction: Interaction;
  readonly #engine: Engine;
  readonly #page: Page | undefined;
  /** @internal */
  '#scale' = 1;
  /** @internal */
  '#hasStepped' = false;

  /** @internal */
  constructor(engine: Engine) {
    this.#engine = engine;
    this.events = new UIEventQueue(engine);
    this.interaction = new Interaction(engine, this.events);
    this.scaledTheme = scaleTheme(this.theme, 1, this.interaction);
    this.#schedule();
    if (engine.canvas) this.#page = new Page(engine, engine.canvas, this.interaction);
    const drawRings = (ctx: CanvasRenderingContext2D): void => {
      const { focus } = this.interaction;
      const theme = this.scaledTheme;
      drawFocusRing(ctx, focus, theme, theme.focusColor);
      const seats = focus.seats.rows;
      for (let i = 0; i < seats.length; i++)
        drawFocusRing(ctx, seats[i]![1].focus, theme, seats[i]![1].color ?? theme.accentColor);
    };
    hook(engine, 'drawFocus', (renderer) => {
      const { focus } = this.interaction;
      if (hasFocusRing(focus) || focus.seats.rows.length) renderer.drawCustom(drawRings, undefined);
    });
  }

  /** Multiplies the theme's lengths and fonts, for a view that is small or large. Default 1. */
  get scale(): number {
    return this['#scale'];
  }
  set scale(scale: number) {
    this['#scale'] = checkPositive(scale, 'scale');
    this.scaledTheme = scaleTheme(this.theme, scale, this.interaction);
  }

  /** Further keys that work menus, each with the one that it stands for: `{ KeyI: 'ArrowUp' }`. */
  get keyAliases(): Readonly<Record<string, string>> {
    return this.interaction.keys.aliases;
  }
  set keyAliases(aliases: Readonly<Record<string, string>>) {
    const isSound = aliases && Object.values(aliases).every((code) => typeof code === 'string');
    check(isSound, 'keyAliases', "an object such as { KeyW: 'ArrowUp' }", aliases);
    this.interaction.keys.aliases = { ...aliases };
  }

  /** The entity that has the keyboard's focus. */
  get focused(): Entity | null {
    return this.interaction.focus.current;
  }

  /** Moves the focus, or with null ends it. One that is hidden or disabled does not take it. */
  focus(entity: Entity | null): void {
    check(entity === null || entity?.has?.(Focusable), 'The entity', 'Focusable, or null', entity);
    const { focus } = this.interaction;
    focus.update();
    (entity ? focus.ownerOf(entity) : focus).moveTo(entity);
  }

  /** The frontmost interactable that a pointer would reach at a point of the view. */
  hitTest(point: Readonly<Point>): Entity | null {
    return this.interaction.pointers.hitsAt(point)[0] ?? null;
  }

  /** Types into the focused `TextInput` in the next step, as the player would. */
  type(text: string): void {
    check(typeof text === 'string', 'The text', 'a string', text);
    sendCommand(this.#engine, { action: 'type', text });
  }

  /** Has a screen reader say `message`. */
  announce(message: Words): void {
    checkWords(message, 'The message');
    this.#page?.announce(String(message));
  }

  #schedule(): void {
    const engine = this.#engine;
    const { events, interaction } = this;
    const layout = new Layout(engine);
    const widgets = engine.world.query(Behavior);
    const transitions = engine.world.query(ColorTransition);
    const tints = new Map<string, Tint>();

    hook(engine, 'uiInput', () => {
      // Again, in case an error cut the last step short.
      events.clear();
      interaction.begin();
      events.open();
      layout.run();
      interaction.catchUp();
      interaction.takeInput();
    });
    hook(engine, 'stepWidgets', () => {
      const { rows } = widgets;
      for (let i = 0; i < rows.length; i++) rows[i]![1].step?.(engine.time.realDt);
      interaction.focus.update();
      events.close();
    });
    // What the game changed in this step, a new scene included, is in place before it is drawn.
    hook(engine, 'uiLayout', () => {
      events.clear();
      layout.run();
      interaction.catchUp();
      interaction.end();
      const { rows } = transitions;
      for (let i = 0; i < rows.length; i++) {
        const entity = rows[i]![0];
        if (!entity.has(Behavior)) recolor(entity, transitionColor(entity)!, tints);
      }
    });

    hook(engine, 'uiResize', () => layout.run());
    // A picture may come before any step. The first step lays out too, so a replay cannot tell.
    hook(engine, 'firstLayout', () => {
      if (this['#hasStepped']) return;
      this['#hasStepped'] = true;
      layout.run();
    });
    engine.on('beforedraw', () => {
      if (!engine.running || !engine.time.step) layout.run();
    });
  }
}

/** Pointers, focus, dragging, layout and widgets. Adding a widget installs it too. */
export const UIPlugin: Plugin<UI> = {
  '#side': 'local',
  install: (engine) => new UI(engine),
};

/** This step's UI events, for code that would sooner ask than listen. */
export type UIEvents = UIEventQueue;
export const UIEvents: Resource<UIEvents> = /* @__PURE__ */ engineResource(
  'UIEvents',
  (engine) => engine.use(UIPlugin).events,
);
