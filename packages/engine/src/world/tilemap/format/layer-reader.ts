import { clamp, type Rect } from '../../../core/geometry/index.js';
import { decodeCells } from './cell-data.js';
import { CellGrid } from './cell-grid.js';
import { channels, within, type Fields } from './fields.js';
import { ID_BITS } from './gid.js';
import { MAX_MAGNITUDE, checkCellCount, checkNesting } from './limits.js';
import type { LayerBase, LayerData, Tile, TileLayerData } from './model.js';
import { readLabels } from './properties.js';
import { readObjects, type ReadContext } from './read-objects.js';

const LAYER_TYPES = ['tilelayer', 'objectgroup', 'imagelayer', 'group'] as const;
const BLEND_MODES = [
  'normal',
  'add',
  'multiply',
  'screen',
  'overlay',
  'darken',
  'lighten',
  'color-dodge',
  'color-burn',
  'hard-light',
  'soft-light',
  'difference',
  'exclusion',
];

/** Reads the layers of one map, keeping count of their cells. */
export class LayerReader {
  readonly #map: ReadContext;
  #allocatedCells = 0;

  constructor(map: ReadContext) {
    this.#map = map;
  }

  /** The layers of the map. All of their sizes are checked before any is unpacked. */
  async read(map: Fields): Promise<LayerData[]> {
    await this.#countCells(map, 0, 0);
    return this.#readAll(map);
  }

  /** `count` plus the cells that the layers in `owner` claim to have. */
  async #countCells(owner: Fields, count: number, depth: number): Promise<number> {
    checkNesting(depth);
    for (const layer of owner.list('layers')) {
      await within(`layer "${layer.text('name')}"`, async () => {
        if (layer.choice('type', LAYER_TYPES) === 'tilelayer') {
          for (const { width, height } of this.#partsOf(layer)) count += width * height;
        }
        checkCellCount(count);
        count = await this.#countCells(layer, count, depth + 1);
      });
    }
    return count;
  }

  /** The chunks of a tile layer, or else the whole of it. */
  #partsOf(layer: Fields): (Rect & { data: unknown })[] {
    const { infinite, columns, rows } = this.#map.layout;
    // An empty layer of an infinite map has a size, but no data.
    const isChunked = layer.has('chunks') || (infinite && !layer.values.data);
    return (isChunked ? layer.list('chunks') : [layer]).map((part) => ({
      x: part.integer('x', 0, -MAX_MAGNITUDE),
      y: part.integer('y', 0, -MAX_MAGNITUDE),
      width: part.integer('width', columns),
      height: part.integer('height', rows),
      data: part.values.data,
    }));
  }

  /** The layers of the map, or of the `group` that `owner` describes. */
  async #readAll(owner: Fields, group?: LayerBase): Promise<LayerData[]> {
    const list = owner.list('layers');
    // Start the images together. Each failure is reported below, with its layer.
    for (const fields of list) this.#map.files.image(fields).catch(() => {});
    const layers: LayerData[] = [];
    for (const fields of list) {
      const read = (): Promise<LayerData> => this.#readLayer(fields, this.#readBase(fields, group));
      layers.push(await within(`layer "${fields.text('name')}"`, read));
    }
    return layers;
  }

  async #readLayer(fields: Fields, base: LayerBase): Promise<LayerData> {
    const type = fields.choice('type', LAYER_TYPES);
    switch (type) {
      case 'tilelayer':
        return { ...base, type, ...(await this.#readCells(fields)) };
      case 'objectgroup':
        return { ...base, type, ...(await readObjects(fields, base.offset, this.#map)) };
      case 'group':
        return { ...base, type, layers: await this.#readAll(fields, base) };
      case 'imagelayer': {
        const frame = await this.#map.files.image(fields);
        return {
          ...base,
          type,
          frame,
          repeatX: fields.flag('repeatx'),
          repeatY: fields.flag('repeaty'),
        };
      }
    }
  }

  #readBase(fields: Fields, group: LayerBase | undefined): LayerBase {
    // Before Tiled 0.15, an image layer's offset was its position.
    const isImage = fields.text('type') === 'imagelayer';
    const offset = (axis: 'x' | 'y'): number =>
      fields.number(`offset${axis}`, isImage ? fields.number(axis, 0) : 0) +
      (group?.offset[axis] ?? 0);
    const tint = channels(fields.color('tintcolor') ?? '#ffffff');

    // Tiled saves a group's mode, but draws each layer with its own alone.
    let mode = fields.text('type') === 'group' ? 'normal' : fields.text('mode', 'normal');
    if (!BLEND_MODES.includes(mode)) {
      this.#map.warn(`layer "${fields.text('name')}" is drawn without its blend mode, "${mode}".`);
      mode = 'normal';
    }
    const blendMode = mode === 'normal' ? null : mode === 'add' ? 'lighter' : mode;

    return {
      ...readLabels(fields),
      visible: fields.flag('visible', true),
      opacity: clamp(fields.number('opacity', 1), 0, 1) * (tint[3]! / 255),
      offset: { x: offset('x'), y: offset('y') },
      parallax: { x: fields.number('parallaxx', 1), y: fields.number('parallaxy', 1) },
      tint: tint.slice(0, 3).map((value, index) => (value * (group?.tint[index] ?? 255)) / 255),
      blendMode: blendMode as GlobalCompositeOperation | null,
    };
  }

  async #readCells(layer: Fields): Promise<Pick<TileLayerData, 'cells' | 'palette'>> {
    const { tiles, signal } = this.#map;
    const cells = new CellGrid();
    const palette = new Set<Tile>();
    for (const { x, y, width, height, data } of this.#partsOf(layer)) {
      signal?.throwIfAborted();
      const gids = await decodeCells(data, layer, width * height);

      let index = 0;
      try {
        for (let known = 0; index < gids.length; index++) {
          const id = gids[index]! & ID_BITS;
          if (!id) gids[index] = 0;
          else if (id !== known) palette.add(tiles.get((known = id)));
        }
      } catch (cause) {
        const place = `column ${x + (index % width)}, row ${y + Math.floor(index / width)}`;
        throw new Error(`${place}: ${(cause as Error).message}`, { cause });
      }
      if (gids.length) cells.write({ x, y, width, height }, gids);
      // Scattered chunks take more memory than their sizes add up to.
      checkCellCount(this.#allocatedCells + cells.allocated);
    }
    this.#allocatedCells += cells.allocated;
    return { cells, palette };
  }
}
