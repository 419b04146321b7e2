import type { LinkedLoadOptions } from '../../files/assets/index.js';
import { check } from '../../core/support/check.js';
import { createFrame, type Picture } from '../../core/graphics/index.js';
import { clamp, type Point } from '../../core/geometry/index.js';
import { Tilemap, type TilemapLoadOptions } from '../tilemap/index.js';
import {
  checkCellCount,
  plainLayer,
  plainLayout,
  TileCatalog,
  within,
  withOutlines,
  ZERO,
} from '../tilemap/seams.js';
import type { Fields, LayerBase, LayerData, MapData, TileSource } from '../tilemap/seams.js';
import { defined, readNumbers, readPair, type Project, type Sheet } from './definitions.js';
import { readFieldValues, tileFieldsOf } from './field-values.js';
import { FittedPicture } from './fitted-picture.js';
import { loadProjectImage } from './images.js';
import { readEntities } from './read-entities.js';
import { readTiles } from './read-tiles.js';
import { sheetSource, valueSource } from './tile-sources.js';

const LAYER_TYPES = ['Tiles', 'AutoLayer', 'IntGrid', 'Entities'] as const;
/** No layer in LDtk can have this name, since it has a space. */
const BACKGROUND = 'Level background';

/** Loads the images that a level uses, and makes a map of it. */
export async function readLevel(
  level: Fields,
  project: Project,
  options: TilemapLoadOptions,
): Promise<Tilemap> {
  check(level.has('layerInstances'), '"layerInstances"', 'a list', level.values.layerInstances);
  // The file lists them from front to back.
  const sources = level.list('layerInstances').reverse();
  checkCellCount(sources.reduce((sum, layer) => sum + cellCount(layer), 0));
  const bounds = { ...ZERO, width: level.integer('pxWid'), height: level.integer('pxHei') };
  const backgroundPath = level.text('bgRelPath');
  const [tiles, background] = await Promise.all([
    loadTiles(level, sources, project, options),
    backgroundPath ? loadProjectImage(backgroundPath, project, options) : undefined,
  ]);

  const layers: LayerData[] = [];
  if (background) {
    const picture = (): FittedPicture => placeBackground(level, background);
    layers.push({ ...plainLayer(BACKGROUND), type: 'group', layers: [], picture });
  }
  let objectCount = 0;
  for (const layer of sources) {
    await within(`layer "${layer.text('__identifier')}"`, () => {
      const base = readLayerBase(layer, project, { x: bounds.width / 2, y: bounds.height / 2 });
      if (layer.choice('__type', LAYER_TYPES) !== 'Entities') {
        layers.push({ ...base, ...readTiles(layer, project, tiles) });
        return;
      }
      const entities = readEntities(layer, base.offset, objectCount + 1, project, tiles);
      objectCount += entities.objects.length;
      layers.push({ ...base, ...entities });
    });
  }

  const { gridSize, warn } = project;
  const across = (pixels: number): number => Math.ceil(pixels / gridSize);
  const data: MapData = {
    class: '',
    properties: readFieldValues(level, project),
    layout: plainLayout(gridSize, across(bounds.width), across(bounds.height)),
    backgroundColor: level.color('__bgColor'),
    parallaxOrigin: ZERO,
    bounds,
    tiles,
    layers,
    warn,
  };
  const map = new Tilemap(await withOutlines(data, options));
  map.name = level.text('identifier');
  return map;
}

function cellCount(layer: Fields): number {
  return layer.text('__type') === 'Entities'
    ? 0
    : layer.integer('__cWid') * layer.integer('__cHei');
}

/** The tiles of the tilesets that the level uses, and of its IntGrid layers. */
async function loadTiles(
  level: Fields,
  layers: readonly Fields[],
  project: Project,
  options: LinkedLoadOptions,
): Promise<TileCatalog> {
  const entities = layers.flatMap((layer) => layer.list('entityInstances'));
  const rects = [
    ...entities.filter((entity) => entity.has('__tile')).map((entity) => entity.child('__tile')),
    ...[level, ...entities].flatMap(tileFieldsOf),
  ];
  const sheets = new Set([
    ...rects.map((rect) => defined(project.sheets, rect, 'tilesetUid')),
    ...layers
      .filter((layer) => layer.has('__tilesetDefUid'))
      .map((layer) => defined(project.sheets, layer, '__tilesetDefUid')),
  ]);
  const load = (sheet: Sheet): Promise<TileSource> =>
    within(`tileset "${sheet.name}"`, async () =>
      sheetSource(
        sheet,
        sheet.path ? await loadProjectImage(sheet.path, project, options) : undefined,
      ),
    );
  const values = layers
    .filter((layer) => layer.text('__type') === 'IntGrid')
    .map((layer) => valueSource(defined(project.layers, layer, 'layerDefUid')));

  return new TileCatalog(await Promise.all([...values, ...[...sheets].map(load)]));
}

/**
 * LDtk's parallax factor is the share of the camera's motion that a layer follows. A layer that
 * shrinks with it is measured from the level's corner, and any other from the level's `center`.
 */
function readLayerBase(layer: Fields, project: Project, center: Point): LayerBase {
  const kind = defined(project.layers, layer, 'layerDefUid').fields;
  const speed = (axis: string): number => 1 - kind.number(`parallaxFactor${axis}`, 0);
  const isScaled = kind.flag('parallaxScaling', true);
  const gridSize = layer.integer('__gridSize', undefined, 1);
  return {
    ...plainLayer(layer.text('__identifier')),
    class: layer.text('__type'),
    visible: layer.flag('visible', true),
    opacity: clamp(layer.number('__opacity', 1), 0, 1),
    offset: { x: layer.number('__pxTotalOffsetX', 0), y: layer.number('__pxTotalOffsetY', 0) },
    parallax: { x: speed('X'), y: speed('Y') },
    own: {
      layout: plainLayout(gridSize, layer.integer('__cWid'), layer.integer('__cHei')),
      parallaxOrigin: isScaled ? ZERO : center,
      scale: isScaled ? Math.max(0.01, speed('X')) : 1,
    },
  };
}

function placeBackground(level: Fields, image: Picture): FittedPicture {
  const place = level.child('__bgPos');
  const [x = 0, y = 0, width = 0, height = 0] = readNumbers(place, 'cropRect', 4);
  const frame = createFrame(image, { x, y, width, height });
  if (level.text('bgPos') === 'Repeat') {
    const box = { width: level.integer('pxWid'), height: level.integer('pxHei') };
    const pivot = { x: level.number('bgPivotX', 0.5), y: level.number('bgPivotY', 0.5) };
    return new FittedPicture(frame, 'Repeat', pivot, box);
  }
  const scale = readPair(place, 'scale');
  const box = { ...readPair(place, 'topLeftPx'), width: width * scale.x, height: height * scale.y };
  return new FittedPicture(frame, 'Stretch', ZERO, box);
}
