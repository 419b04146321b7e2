// Turns Tiled's XML into the shape of its JSON, so that one reader checks and serves both.

import { parseXml } from '../../../files/assets/seams.js';
import type { Values } from './fields.js';
import { checkNesting } from './limits.js';

const ELEMENT_NODE = 1;
const LAYER_TYPES = ['layer', 'objectgroup', 'imagelayer', 'group'];

export async function parseTmx(text: string): Promise<Values> {
  const root = await parseXml(text);
  return { ...convert(root, 0), type: root.nodeName };
}

function convert(element: Element, depth: number): Values {
  checkNesting(depth);
  const parent = element.nodeName;
  const values: Values = Object.create(null);
  for (const { name, value } of Array.from(element.attributes)) values[name] = value;

  const append = (key: string, item: unknown): void => {
    if (!Array.isArray(values[key])) values[key] = [];
    (values[key] as unknown[]).push(item);
  };

  for (let node = element.firstChild; node; node = node.nextSibling) {
    if (node.nodeType !== ELEMENT_NODE) continue;
    const tag = node.nodeName;
    if (tag === 'tile' && parent !== 'tileset') {
      append('data', (node as Element).getAttribute('gid') || 0);
      continue;
    }
    const child = convert(node as Element, depth + 1);
    if (LAYER_TYPES.includes(tag) && parent !== 'tile') {
      append('layers', { ...child, type: tag === 'layer' ? 'tilelayer' : tag });
    } else if (tag === 'tileset' || tag === 'object') {
      if (parent === 'template') values[tag] = child;
      else append(`${tag}s`, child);
    } else if (tag === 'tile' || tag === 'chunk') append(`${tag}s`, child);
    else if (tag === 'property' || tag === 'frame' || tag === 'item') append('items', child);
    else if (tag === 'properties' || tag === 'animation') values[tag] = child.items;
    else if (['wangset', 'wangtile', 'terrain'].includes(tag)) append(`${tag}s`, child);
    else if (tag === 'wangcolor') append('colors', child);
    else if (tag === 'wangsets') values.wangsets = child.wangsets;
    else if (tag === 'terraintypes') values.terrains = child.terrains;
    else if (tag === 'data') Object.assign(values, child);
    else if (tag === 'image') {
      values.image = child.data ? `data:;base64,${child.data}` : child.source;
      values.transparentcolor = child.trans;
    } else if (tag === 'polygon' || tag === 'polyline') values[tag] = parsePoints(child.points);
    else if (['ellipse', 'capsule', 'point'].includes(tag)) values[tag] = true;
    else values[tag] = child;
  }

  if (parent === 'text') values.text = element.textContent;
  if (parent === 'chunk' || (parent === 'data' && !values.chunks)) {
    values.data ??= element.textContent.trim();
  }
  if (parent === 'property' || parent === 'item') {
    if (values.type === 'class') values.members = values.properties ?? [];
    else values.value ??= values.type === 'list' ? values.items : element.textContent;
  }
  return values;
}

function parsePoints(text: unknown): Values[] {
  return (String(text ?? '').match(/\S+/g) ?? []).map((pair) => {
    const [x, y] = pair.split(',');
    return { x, y };
  });
}
