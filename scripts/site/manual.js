// The manual: a page for each guide, and one for each file of the repository that they link to.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join, posix } from 'node:path';
import { findTopics } from '../../packages/examples/scripts/topics.js';
import { ROOT } from '../paths.js';
import { exampleLink, examplePath } from './examples.js';
import { linkImports } from './imports.js';
import { pathOf, stage } from './places.js';
import { startFromDownload } from './tutorial.js';

const PICTURE = /\.(png|jpe?g|gif|webp|svg)$/;
const UNLISTED = /^(node_modules|dist|\..*)$/;
/** Code, which is left alone, or else the address of a link. */
const CODE_OR_ADDRESS = /^```[^]*?^```|`[^`\n]*`|(?<=\]\()([^)#\s]+)/gm;

export function stageManual(guides) {
  const places = new Map([
    ...guides.map((guide) => [guide.source, `${pathOf(guide)}.md`]),
    ['docs', '/manual/index.md'],
    ['docs/reference', '/api/index.md'],
    ['packages/examples', '/examples/index.md'],
  ]);
  const topics = findTopics();

  /** Gives a file or folder of the repository a place in the site, and returns that. */
  function placeOf(source) {
    const [, topic, file] = /^packages\/examples\/([^/]+)\/?(.*)/.exec(source) ?? [];
    if (topics.includes(topic) && !PICTURE.test(file))
      return examplePath(topic) + (file && `?file=${file}`);
    if (places.has(source)) return places.get(source);

    // Some hosts hide files and folders whose names begin with a dot.
    const path = `/source/${source}`.replaceAll('/.', '/_');
    const isPicture = PICTURE.test(source);
    const place = isPicture ? path : `${path.replaceAll('.', '-')}.md`;
    places.set(source, place);
    if (isPicture) stage(`public${place}`, readFileSync(join(ROOT, source)));
    else stage(place, `---\nsearch: false\n---\n\n${pageFor(source)}`);
    return place;
  }

  function pageFor(source) {
    const file = join(ROOT, source);
    if (statSync(file).isDirectory()) {
      const names = readdirSync(file).filter((name) => !UNLISTED.test(name));
      const items = names.map((name) => `- [${name}](${placeOf(`${source}/${name}`)})`);
      return `# ${source}\n\n${items.join('\n')}\n`;
    }
    const text = readFileSync(file, 'utf8');
    if (source.endsWith('.md')) return relink(source, text);
    return `# ${source}\n\n~~~~${extname(file).slice(1)}\n${text}\n~~~~\n`;
  }

  function relink(source, text) {
    return text.replace(CODE_OR_ADDRESS, (match, address) => {
      if (!address || URL.canParse(address)) return match;
      const target = posix.join(posix.dirname(source), decodeURI(address)).replace(/\/$/, '');
      // A link to nothing stays as it is, for the link check to report.
      if (target.startsWith('..') || !existsSync(join(ROOT, target))) return match;
      return encodeURI(placeOf(target));
    });
  }

  for (const guide of guides) {
    const { source, name, text, examples } = guide;
    const tip = `\n::: tip Try it in the playground\n${examples.map(exampleLink).join(', ')}\n:::\n`;
    const body = relink(source, name === 'tutorial' ? startFromDownload(text) : text);
    const names = linkImports(text);
    const page = names ? `${body}\n::: info Options and defaults\n${names}\n:::\n` : body;
    stage(`${pathOf(guide)}.md`, examples.length ? page.replace(/^# .+\n/m, `$&${tip}`) : page);
  }
}
