import { paintUpright, PerView, viewArea } from '../../drawing/offscreen/seams.js';
import type { Rect } from '../../core/geometry/index.js';
import { visibleArea } from '../../drawing/offscreen/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import { PageCache } from './drawing/page-cache.js';
import type { ImageLayerData } from './format/model.js';
import type { MapContext } from './map-context.js';
import { MapLayer } from './map-layer.js';

/** A repeating image with fewer pixels than this takes so many draws that pages pay off. */
const SMALL_IMAGE = 64 * 64;

/** One picture, which may repeat without end across and down. */
export class ImageLayer extends MapLayer {
  readonly #data: ImageLayerData;
  readonly #pages: PerView<PageCache> | undefined;
  readonly #view: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly #box: Rect = { x: 0, y: 0, width: 0, height: 0 };

  constructor(data: ImageLayerData, map: MapContext) {
    super(data, map);
    this.#data = data;
    const { frame, repeatX, repeatY } = data;
    if (frame && (repeatX || repeatY) && frame.width * frame.height < SMALL_IMAGE) {
      const paint = (page: Renderer): void => this.#repeat(page);
      this.#pages = new PerView(
        () => new PageCache(map.budget, map.painter, { paint, engine: this.engine }),
        (pages) => pages.clear(),
      );
    }
  }

  override paint(renderer: Renderer): void {
    super.paint(renderer);
    if (this.#pages) this.#pages.get(renderer).draw(renderer);
    else if (this.#data.repeatX || this.#data.repeatY) paintUpright(renderer, this.#repeat, this);
    else this.#repeat(renderer);
  }

  protected override engineChanged(): void {
    this.#pages?.clear();
  }

  #repeat(renderer: Renderer): void {
    const { frame, repeatX, repeatY, offset } = this.#data;
    if (!frame) return;
    const view = visibleArea(renderer, this.#view);
    const box = this.#box;
    const { width, height } = viewArea(renderer, box);
    // Copies that are one pixel thin, in the image or on screen, are drawn as one stretched copy.
    const isThinX = repeatX && frame.width <= Math.max(1, view.width / width);
    const isThinY = repeatY && frame.height <= Math.max(1, view.height / height);
    box.width = isThinX ? view.width : frame.width;
    box.height = isThinY ? view.height : frame.height;
    const left = offset.x + (repeatX ? Math.floor((view.x - offset.x) / box.width) * box.width : 0);
    const top =
      offset.y + (repeatY ? Math.floor((view.y - offset.y) / box.height) * box.height : 0);
    const columns = repeatX ? (view.x + view.width - left) / box.width : 1;
    const rows = repeatY ? (view.y + view.height - top) / box.height : 1;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        box.x = left + column * box.width;
        box.y = top + row * box.height;
        renderer.drawFrame(frame, box);
      }
    }
  }
}
