// The examples: their index, and for each a page with the playground and the files that it edits.
import { describeTopic, findTopics, groupTopics } from '../../packages/examples/scripts/topics.js';
import { stage } from './places.js';
import { projectOf } from './project.js';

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
}

function stageExample(topic, next, guides) {
  const { title, description, caption } = describeTopic(topic);
  const project = projectOf(topic);
  stage(`public/playground/${topic}.json`, JSON.stringify(project));

  const links = [
    ...guides
      .filter(({ examples }) => examples.includes(topic))
      .map((guide) => `Guide: [${guide.title}](/manual/${guide.name}.md)`),
    '<a href="./" target="_self">The original, in the whole window</a>',
    next ? `Next: ${exampleLink(next)}` : '[All examples](/examples/index.md)',
  ];
  const uses = engineImports(project).map((name) => `\`${name}\``);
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

It uses ${uses.join(', ')}.
`,
  );
}

function engineImports({ texts }) {
  const lists = Object.values(texts).flatMap(
    (text) => text.match(/(?<=import \{)[^}]+(?=\} from 'waggle-engine')/g) ?? [],
  );
  return [...new Set(lists.flatMap((list) => list.match(/\w+/g)))].sort();
}
