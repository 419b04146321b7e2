import { defaultClientConditions, defineConfig } from 'vite';
import { describeTopic, findTopics, groupTopics, pageOf } from './scripts/topics.js';

export { findTopics };

function listItem(topic) {
  const { title, description } = describeTopic(topic);
  return `<li><a href="./${topic}/"><h3>${title}</h3><p>${description}</p></a></li>`;
}

const listExamples = {
  name: 'list-examples',
  transformIndexHtml: (html) =>
    html.replace('<!-- examples -->', () =>
      groupTopics()
        .map(([heading, topics]) => `<h2>${heading}</h2><ul>${topics.map(listItem).join('')}</ul>`)
        .join('\n'),
    ),
};

/** Gives each example public/status.js, and tells that when the example has set itself up. */
const showStatus = {
  name: 'show-status',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html.replace(
        /<script type="module" src="([^"]+)"><\/script>/,
        `<link rel="stylesheet" href="/status.css" />
        <script src="/status.js"></script>
        <script type="module">import '$1'; dispatchEvent(new Event('examplestarted'));</script>`,
      ),
  },
};

export default defineConfig({
  // Relative URLs, so that the build runs from any folder of any site.
  base: './',
  appType: 'mpa',
  // Use the engine's source instead of its build, so that an edit there shows at once.
  resolve: { conditions: ['waggle-source', ...defaultClientConditions] },
  build: {
    // A strict Content Security Policy refuses data: URLs.
    assetsInlineLimit: 0,
    rolldownOptions: { input: ['.', ...findTopics()].map(pageOf) },
  },
  plugins: [listExamples, showStatus],
});
