import type { Camera, Engine, Entity, Resource } from '../../core/index.js';
import {
  BOX_NUMBERS,
  isBoxFinite,
  eachEntity,
  hook,
  installed,
  placementOf,
  rendererOf,
} from '../../core/seams.js';
import { Shape } from '../../drawing/shapes/seams.js';
import { SPAWNERS } from '../../core/support/spawners-key.js';
import { UIPlugin } from '../../play/ui/index.js';
import { findCameraNaN } from './camera.js';
import { colorProblem } from './colors.js';
import { fontProblem } from './fonts.js';
import { findHidingFields } from './hiding-fields.js';
import { likelyKey } from './key-codes.js';
import { isLight, isLighting, isText, isViewport } from './kinds.js';
import { likelyName, suggest } from './likely-name.js';
import { Warnings, createSieve } from './warnings.js';
import { watchMatches } from './watch-match.js';

interface SpawningMap extends Entity {
  readonly [SPAWNERS]: object;
  findObjects(): { readonly class: string }[];
}

/** Looks over a game after each step. It changes nothing that a step sees. */
class Watch {
  readonly #engine: Engine;
  readonly #warnings = new Warnings();
  readonly #isNewColor = createSieve();
  readonly #isNewClass = createSieve();
  readonly #isNewFont = createSieve();
  /** How many spawners each map had when it was last looked at. */
  readonly #spawnerCounts = new WeakMap<Entity, number>();
  #hasFoundNaN = false;

  constructor(engine: Engine) {
    this.#engine = engine;
    hook(engine, 'lookForMistakes', () => this.#lookOverGame());
    this.#watchKeyReads();
    this.#watchDrawing();
  }

  #lookOverGame(): void {
    const engine = this.#engine;
    eachEntity(engine, this.#lookOverEntity);
    this.#checkColor(engine.background, 'engine.background');
    this.#checkCamera(engine.camera);
    const theme: Record<string, unknown> = { ...installed(engine, UIPlugin)?.theme };
    for (const key in theme) {
      if (key.endsWith('Color')) this.#checkColor(theme[key], key, 'the theme');
      else if (key === 'font' || key.endsWith('Font')) this.#checkFont(theme[key], 'the theme');
    }
  }

  readonly #lookOverEntity = (entity: Entity): void => {
    this.#checkNumbers(entity);
    if (this.#isNewClass(entity.constructor)) this.#checkFields(entity);
    if (entity instanceof Shape) {
      this.#checkColor(entity.fill, 'fill', entity);
      this.#checkColor(entity.stroke, 'stroke', entity);
    } else if (isText(entity)) {
      this.#checkColor(entity.color, 'color', entity);
      this.#checkColor(entity.outlineColor, 'outlineColor', entity);
      if (typeof entity.font === 'string') this.#checkFont(entity.font, entity);
    } else if (isViewport(entity)) {
      this.#checkColor(entity.background, 'background', entity);
      this.#checkCamera(entity.camera, entity);
    } else if (isLight(entity)) this.#checkColor(entity.color, 'color', entity);
    else if (isLighting(entity)) this.#checkColor(entity.ambient, 'ambient', entity);
    else if (SPAWNERS in entity) this.#checkSpawners(entity as SpawningMap);
  };

  #checkCamera(camera: Camera, viewport?: Entity): void {
    // One that follows a lost entity is only a result of that.
    if (!findCameraNaN(camera) || this.#hasFoundNaN) return;
    const whose = viewport ? `The camera of ${nameOf(viewport)}` : 'The camera';
    this.#warnings.say(`${whose} has NaN for its position or rotation, so it shows nothing.`);
  }

  #checkNumbers(entity: Entity): void {
    const it = placementOf(entity);
    if (isBoxFinite(it)) return;
    const key = BOX_NUMBERS.find((name) => Number.isNaN(+it[name]));
    if (!key) return;
    this.#hasFoundNaN = true;
    const topic = `The ${key} of ${nameOf(entity)} is ${it[key]}`;
    const cause = 'Look for an undefined value, or 0 / 0, where it is set.';
    this.#warnings.say(`${topic}, since step ${this.#engine.time.step}. ${cause}`, topic);
  }

  #checkFields(entity: Entity): void {
    for (const name of findHidingFields(entity)) {
      const problem = `The class field ${name} of ${nameOf(entity)} hides the engine's own ${name}`;
      const fix = `Remove the field, and set this.${name} in the constructor.`;
      this.#warnings.say(`${problem}, so the engine does not see it. ${fix}`);
    }
  }

  #checkColor(color: unknown, what: string, owner?: Entity | string): void {
    const problem = this.#isNewColor(color) && colorProblem(color);
    if (!problem) return;
    this.#warnings.say(`${owner ? `The ${what} of ${nameOf(owner)}` : what} ${problem}`, problem);
  }

  #checkFont(font: unknown, owner: Entity | string): void {
    const problem = this.#isNewFont(font) && fontProblem(font);
    if (problem) this.#warnings.say(`The font of ${nameOf(owner)} ${problem}`, problem);
  }

  /** One list of spawners may serve every level, so only a near miss of an unspawned class counts. */
  #checkSpawners(map: SpawningMap): void {
    const names = Object.keys(map[SPAWNERS]);
    if (names.length === (this.#spawnerCounts.get(map) ?? 0)) return;
    this.#spawnerCounts.set(map, names.length);
    const classes = new Set(map.findObjects().map((object) => object.class));
    const unspawned = [...classes].filter((name) => !names.includes(name));
    for (const name of names) {
      const meant = !classes.has(name) && likelyName(name, unspawned);
      if (meant) this.#warnings.say(`The map has no "${name}" to spawn.${suggest(meant)}`);
    }
  }

  /** `Actions` read their keys through these too. */
  #watchKeyReads(): void {
    const { input } = this.#engine;
    const isNew = createSieve();
    for (const method of ['isPressed', 'wasPressed', 'wasReleased'] as const) {
      const read = input[method].bind(input);
      input[method] = (code) => {
        const meant = isNew(code) && likelyKey(String(code));
        if (meant) this.#warnings.say(`No key has the code "${code}".${suggest(meant)}`);
        return read(code);
      };
    }
  }

  /** Finds the colors of particles, widgets and a game's own kinds of entity. */
  #watchDrawing(): void {
    const renderer = rendererOf(this.#engine);
    if (!renderer) return;
    const tint = renderer.color.bind(renderer);
    renderer.color = (color) => {
      this.#checkColor(color, 'A color that is drawn');
      return tint(color);
    };
  }
}

function nameOf(owner: Entity | string): string {
  if (typeof owner === 'string') return owner;
  const kind = owner.constructor.name;
  return owner.name ? `the ${kind} "${owner.name}"` : `a nameless ${kind}`;
}

const Watching: Resource<Watch> = { name: 'Watching', create: (engine) => new Watch(engine) };

/** From now on, warns of each slip once. A second call for the same engine does nothing. */
export function watchForMistakes(engine: Engine): void {
  engine.resource(Watching);
  watchMatches(engine);
}
