// The order of the manual. Guides are found by their files, so one that is not named here is still
// in the site. A guide's examples are those that it links to.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findTopics } from '../../packages/examples/scripts/topics.js';
import { findDocuments } from '../documents.js';
import { ROOT } from '../paths.js';

const SECTIONS = {
  Welcome: ['index', 'get', 'coming-from', 'limits'],
  'Make a game in five pages': ['tutorial', 'entities', 'input', 'scenes', 'publishing'],
  'Play with time': ['live-editing', 'rewinding', 'online', 'replays'],
  'The core': ['engine', 'view', 'loading', 'geometry', 'react'],
  'Move and draw': ['animation', 'motion', 'looks', 'text', 'composites', 'lighting', 'webgl'],
  'Build a world': ['maps', 'collision', 'shapes', 'paths', 'rigid-bodies'],
  'Finish a game': ['ui', 'controls', 'audio', 'saves', 'testing', 'debug'],
  'Look inside': ['performance', 'architecture', 'plugins', 'contributing', 'changelog'],
};

/** Each guide's file from the root, its name in the site, its text, title and examples. */
export function findGuides() {
  const topics = findTopics();
  return [...findDocuments(), 'scripts/site/pages/get.md'].map((source) => {
    const path = source.replace(/^(docs|scripts\/site\/pages)\/|\.md$/g, '').toLowerCase();
    const name = path === 'readme' ? 'index' : path;
    const text = readFileSync(join(ROOT, source), 'utf8');
    const title = name === 'index' ? 'Overview' : (/^# (.+)/m.exec(text)?.[1] ?? name);
    const examples = topics.filter((topic) =>
      new RegExp(`packages/examples/${topic}[/)]`).test(text),
    );
    return { source, name, text, title, examples };
  });
}

/** The manual's contents, as VitePress takes them. */
export function manualSidebar(guides) {
  const listed = Object.values(SECTIONS).flat();
  const others = guides.map(({ name }) => name).filter((name) => !listed.includes(name));
  const itemsFor = (wanted) =>
    guides
      .filter(({ name }) => name === wanted)
      .map(({ name, title }) => ({ text: title, link: `/manual/${name}` }));
  return Object.entries({ ...SECTIONS, More: others })
    .map(([text, names]) => ({ text, items: names.flatMap(itemsFor) }))
    .filter(({ items }) => items.length);
}
