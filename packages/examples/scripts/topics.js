// Finds the examples, for their index, the site and the tests.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The order in which to learn them. An example that is not named here goes at the end. */
const ORDER = {
  'First steps': ['hello', 'sprites', 'animation', 'tweens', 'particles', 'looks', 'audio'],
  Worlds: ['collision', 'paths', 'tilemap', 'ldtk', 'split-screen', 'cards'],
  'Around the game': [
    'scenes',
    'controls',
    'gestures',
    'widgets',
    'inventory',
    'shop',
    'dialogue',
    'saves',
    'replay',
  ],
  'Whole games': ['blocks', 'stacking', 'shooter', 'platformer', 'adventure', 'wicklings'],
};

export const pageOf = (topic) => join(ROOT, topic, 'index.html');

/** Pairs of a heading and its examples. Every folder that holds an index.html is an example. */
export function groupTopics() {
  const found = readdirSync(ROOT).filter((name) => name !== 'dist' && existsSync(pageOf(name)));
  const listed = Object.values(ORDER).flat();
  return Object.entries({ ...ORDER, More: found.filter((name) => !listed.includes(name)) })
    .map(([heading, names]) => [heading, names.filter((name) => found.includes(name))])
    .filter(([, names]) => names.length);
}

/** @returns {string[]} */
export function findTopics() {
  return groupTopics().flatMap(([, names]) => names);
}

/** The page's own title, description and caption, which are HTML already. */
export function describeTopic(topic) {
  const html = readFileSync(pageOf(topic), 'utf8').replace(/\s+/g, ' ');
  const title = /<title>([^<]+)<\/title>/.exec(html)?.[1];
  const description = /<meta name="description" content=(["'])(.+?)\1/.exec(html)?.[2];
  const caption = /<header>.*?<p>(.*?)<\/p>/.exec(html)?.[1].trim() ?? '';
  if (!title || !description) {
    throw new Error(`${topic}/index.html needs a <title> and a <meta name="description">.`);
  }
  return { title, description, caption };
}
