// The examples: their index, and for each a page with the playground and the files that it edits.
import { describeTopic, findTopics, groupTopics } from '../../packages/examples/scripts/topics.js';
import { linkImports } from './imports.js';
import { pathOf, stage } from './places.js';
import { projectOf } from './project.js';

/** Examples that are gone, and what has taken their place. Their links and stored edits still open. */
const REPLACED = { survivors: 'wicklings' };

export const examplePath = (topic) => `/examples/${topic}/source.html`;
export const exampleLink = (topic) => `[${describeTopic(topic).title}](${examplePath(topic)})`;

export function stageExamples(guides) {
  const item = (topic) => `- ${exampleLink(topic)} ${describeTopic(topic).description}`;
  const groups = groupTopics().map(([name, all]) => `## ${name}\n\n${all.map(item).join('\n')}`);
  stage(
    'examples/index.md',
    `---
pageClass: example-index
search: false
---

# Examples

Each opens in an editor beside the running game. They are in the order in which to learn them.

${groups.join('\n\n')}
`,
  );
  findTopics().forEach((topic, index, all) => stageExample(topic, all[index + 1], guides));
  for (const [topic, heir] of Object.entries(REPLACED))
    if (!findTopics().includes(topic)) stageFormerExample(topic, heir);
}

function stageFormerExample(topic, heir) {
  const project = projectOf('hello');
  project.texts['main.ts'] = `// This example is gone. Any edits to it are in the list of files.\n`;
  stage(`public/playground/${topic}.json`, JSON.stringify(project));
  stage(
    `examples/${topic}/source.md`,
    `---
pageClass: example
aside: false
search: false
---

# Former example: ${topic}

${exampleLink(heir)} has taken its place. Your edits to it, or a link's, are here to read and to download.

<Playground topic="${topic}" />
`,
  );
}

function stageExample(topic, next, guides) {
  const { title, description, caption } = describeTopic(topic);
  const project = projectOf(topic);
  stage(`public/playground/${topic}.json`, JSON.stringify(project));

  const links = [
    ...guides
      .filter(({ examples }) => examples.includes(topic))
      .map((guide) => `Guide: [${guide.title}](${pathOf(guide)}.md)`),
    '<a href="./" target="_self">The original, in the whole window</a>',
    next ? `Next: ${exampleLink(next)}` : '[All examples](/examples/index.md)',
  ];
  stage(
    `examples/${topic}/source.md`,
    `---
pageClass: example
aside: false
---

# Example: ${title}

${description} ${caption.replaceAll('<a href="?', '<a target="_self" href="./?')}

<Playground topic="${topic}" />

${links.join(' · ')}

It uses ${linkImports(Object.values(project.texts).join('\n'))}.
`,
  );
}
