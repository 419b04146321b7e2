import { unlessStalled } from '../../../files/assets/seams.js';
import type { LayerData, MapData } from '../format/model.js';
import type { TilemapLoadOptions } from '../format/read-map.js';
import { figureOf, hasOutline, isBox, objectFigures } from './figures.js';

/** The map with the code for slopes and curves, fetched if it has any or is going to be turned. */
export async function withOutlines(
  map: MapData,
  { turns, signal }: TilemapLoadOptions,
): Promise<MapData> {
  if (!turns && isAllBoxes(map)) return map;
  const { outlineParts } = await unlessStalled(() => import('./outlines.js'), signal);
  return { ...map, outlineParts };
}

/** Tiles that no layer holds count too, since the game may set them. */
function isAllBoxes({ layout, tiles, layers }: MapData): boolean {
  const isPlain = (layer: LayerData): boolean => {
    if (layer.type === 'group') return layer.layers.every(isPlain);
    if (layer.type !== 'objectgroup') return true;
    return layer.objects
      .filter(hasOutline)
      .every((each) => objectFigures(each, layout).every(isBox));
  };
  const tileShapes = tiles.sources.flatMap(({ shapes = [] }) => shapes.filter(hasOutline));
  return (
    layout.orientation === 'orthogonal' &&
    tileShapes.map(figureOf).every(isBox) &&
    layers.every(isPlain)
  );
}
