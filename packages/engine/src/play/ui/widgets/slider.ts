import { fromView } from '../../../core/index.js';
import { paintAsOne } from '../../../drawing/offscreen/seams.js';
import { clamp, distance, type Point } from '../../../core/geometry/index.js';
import type { Renderer } from '../../../core/graphics/index.js';
import { check, checkFinite, checkNotNegative } from '../../../core/support/check.js';
import { Behavior, TAP_SLOP, type Gesture, type Intent, type Press } from '../behavior.js';
import type { Words } from '../../../text/index.js';
import { Counterpart, writeAttribute, writeRole } from '../../../text/seams.js';
import { transitionColor } from '../feedback.js';
import { enclosing } from '../tree.js';
import { Control, type ControlOptions } from './control.js';
import { ARRANGE } from './hidden.js';
import { fadeIfDisabled, fillBar } from './paint.js';
import { behave, emit, fit, themeOf } from './widget.js';

/** The options of a {@link Slider}. */
export interface SliderOptions
  extends ControlOptions, Partial<Pick<Slider, 'min' | 'max' | 'step' | 'value'>> {
  /** In pixels. Default 220, the theme's `controlWidth`. */
  width?: number;
}

/** How many presses of an arrow key cross a slider that has no `step`. */
const KEY_STEPS = 20;

/**
 * Picks a number. Its label is for screen readers; put a `Label` beside it for the eye.
 *
 * Events: `change`.
 */
export class Slider extends Control {
  /** Default 0. */
  readonly min: number;
  /** Default 1. */
  readonly max: number;
  /** The value is `min` and a whole number of these. Default 0: any value. */
  readonly step: number;
  /** @internal */
  '#value' = 0;

  constructor(label: Words, options: SliderOptions = {}) {
    super(label, options);
    const { min = 0, max = 1, step = 0, value = min } = options;
    this.min = checkFinite(min, 'min');
    this.max = checkFinite(max, 'max');
    check(min <= max, "A slider's minimum, min,", `at most its maximum, max, of ${max}`, min);
    this.step = checkNotNegative(step, 'step');
    this.value = value;
    behave(this, {
      useKey: (intent, code) => this.isFocused && this.#useKey(intent, code),
      grab: (press) => this.#grab(press),
      receive: (sent) => Number.isFinite(sent) && this.#change(sent as number),
    });
    this.on('click', (event) => {
      if (event.target === this && event.pointerId >= 0) this.#slideTo(event);
    });
    this.set(Counterpart, {
      tag: 'input',
      connect: (element, send) => {
        Object.assign(element, { type: 'range', min, max, step: step || 'any' });
        element.oninput = element.onchange = () =>
          send(Number((element as HTMLInputElement).value));
      },
      describe: (element) => writeRole(element, null, this.label || this.name),
      showValue: (element) => {
        const range = element as HTMLInputElement;
        if (Number(range.value) !== this['#value']) range.value = String(this['#value']);
        writeAttribute(range, 'aria-valuenow', this['#value']);
      },
    });
    this[ARRANGE]();
  }

  /** Kept within the range, and on a step. Default `min`. */
  get value(): number {
    return this['#value'];
  }
  set value(value: number) {
    const { min, max, step } = this;
    const inRange = clamp(checkFinite(value, "A slider's value"), min, max);
    const steps = Math.min(
      Math.round((inRange - min) / step),
      Math.floor(tidy((max - min) / step)),
    );
    this['#value'] = clamp(tidy(step ? min + steps * step : inRange), min, max);
  }

  override paint(renderer: Renderer): void {
    fadeIfDisabled(renderer, this);
    if (renderer.isVisible()) paintAsOne(renderer, renderer.box, this.#paintPieces, this);
  }

  #paintPieces(renderer: Renderer): void {
    const { width, height, min, max } = this;
    const theme = themeOf(this);
    const knob = this.#knobSize;
    const left = ((this['#value'] - min) / (max - min || 1)) * (width - knob);
    const thickness = knob / 3;
    const top = (height - thickness) / 2;
    const radius = theme.cornerRadius * 2;
    const knobColor = transitionColor(this) ?? theme.textColor;
    fillBar(renderer, 0, top, width, thickness, radius, theme.borderColor);
    fillBar(renderer, 0, top, left + knob / 2, thickness, radius, theme.accentColor);
    fillBar(renderer, left, (height - knob) / 2, knob, knob, radius, knobColor);
  }

  /** @internal */
  protected [ARRANGE](): boolean {
    return fit(this, themeOf(this).controlWidth, themeOf(this).controlHeight);
  }

  get #knobSize(): number {
    return Math.min(Math.round(themeOf(this).controlHeight * 0.55), this.height, this.width / 2);
  }

  #useKey(intent: Intent | undefined, code: string): boolean {
    const range = this.max - this.min;
    const small = this.step || range / KEY_STEPS;
    const large = Math.max(small, range / 10);
    const moves: Record<string, number> = {
      left: -small,
      right: small,
      PageDown: -large,
      PageUp: large,
      Home: -range,
      End: range,
    };
    const move = moves[intent ?? code];
    if (move !== undefined) this.#change(this['#value'] + move);
    return move !== undefined;
  }

  #grab(press: Press): Gesture | undefined {
    const { start, point } = press;
    // In a list, a finger has to show that it means to slide and not to scroll.
    if (press.kind === 'touch' && enclosing(this).some((entity) => entity.get(Behavior)?.wheel)) {
      const across = Math.abs(point.x - start.x);
      if (across <= TAP_SLOP || across < Math.abs(point.y - start.y)) return undefined;
    }
    return {
      move: () => {
        if (distance(start, point) > TAP_SLOP) press.isClick = false;
        this.#slideTo(point);
      },
    };
  }

  #slideTo(point: Readonly<Point>): void {
    const knob = this.#knobSize;
    const share = (fromView(this, point).x - knob / 2) / (this.width - knob);
    if (Number.isFinite(share)) this.#change(this.min + share * (this.max - this.min));
  }

  #change(value: number): void {
    const before = this['#value'];
    this.value = value;
    if (this['#value'] !== before) emit(this, 'change', { value: this['#value'] });
  }
}

/** Drops rounding errors, so that three steps of 0.1 make 0.3. */
function tidy(value: number): number {
  return Number(Number(value.toFixed(12)).toPrecision(14)) + 0;
}
