// The reference, from the engine's doc comments: a page for each name, and an index by folder.
import { join } from 'node:path';
import {
  Application,
  Comment,
  CommentTag,
  Converter,
  ReflectionFlag,
  ReflectionKind,
} from 'typedoc';
import { load as markdownPlugin, MarkdownPageEvent } from 'typedoc-plugin-markdown';
import { load as vitepressTheme } from 'typedoc-vitepress-theme';
import { ENGINE } from '../paths.js';
import { splitDefault, splitEvents } from './doc-comments.js';
import { PAGES, isReference, pathOf as pathOfGuide, stage } from './places.js';

// TypeDoc reads its paths as globs, in which a backslash escapes.
const inEngine = (path) => join(ENGINE, path).replaceAll('\\', '/');
const fileOf = ({ sources }) => sources?.[0].fullFileName ?? '';
const folderOf = (reflection) => /.*\/src\/([^/]+(?:\/[^/]+)?)\//.exec(fileOf(reflection))?.[1];

export async function stageReference(guides) {
  const typedoc = await Application.bootstrapWithPlugins({
    plugin: [markdownPlugin, vitepressTheme],
    entryPoints: [inEngine('src/index.ts')],
    tsconfig: inEngine('tsconfig.json'),
    out: join(PAGES, 'api'),
    docsRoot: PAGES,
    readme: 'none',
    excludeInternal: true,
    excludeExternals: true,
    disableGit: true,
    sourceLinkTemplate: '{path}',
    skipErrorChecking: true,
    logLevel: 'Warn',
    sort: ['source-order'],
    sidebar: { autoConfiguration: false },
    hideBreadcrumbs: true,
    sanitizeComments: true,
    pageTitleTemplates: { member: '{name}' },
    parametersFormat: 'table',
    propertiesFormat: 'table',
    typeDeclarationFormat: 'table',
    tableColumnSettings: { hideInherited: true, hideOverrides: true, hideSources: true },
  });
  typedoc.converter.on(Converter.EVENT_CREATE_DECLARATION, spellOutOptions);
  typedoc.converter.on(Converter.EVENT_CREATE_DECLARATION, describeOption);
  typedoc.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) =>
    project.getReflectionsByKind(ReflectionKind.Accessor).forEach(showAsProperty),
  );
  const eventTables = new Map();
  typedoc.renderer.on(MarkdownPageEvent.END, (page) => {
    page.contents += eventTables.get(page.model) ?? '';
    // "Parameters" and "Returns" would crowd the outline and the search.
    page.contents = page.contents.replace(/^#{4,} (.+)/gm, '**$1**');
    // This is what the theme writes where no default is known.
    page.contents = page.contents.replaceAll('| `undefined` |', '| - |');
  });

  const project = await typedoc.convert();
  if (!project) throw new Error('TypeDoc could not read the engine.');
  const folders = new Map(project.children.map((child) => [child, folderOf(child)]));
  const each = (kind) => project.getReflectionsByKind(kind);
  for (const [widget, table] of tabulateEvents(project)) eventTables.set(widget, table);
  each(ReflectionKind.Class).forEach(dropInherited);
  each(ReflectionKind.Interface | ReflectionKind.TypeAlias).forEach(putOwnFirst);
  each(ReflectionKind.SomeSignature).forEach(({ parameters }) =>
    parameters?.forEach(nameParameter),
  );
  each(ReflectionKind.Property).forEach(moveDefault);
  for (const reflection of Object.values(project.reflections)) delete reflection.sources;
  await typedoc.generateOutputs(project);

  const names = project.children.map((child) => ({
    name: child.name,
    folder: folders.get(child),
    isType: child.kindOf(ReflectionKind.Interface | ReflectionKind.TypeAlias),
    link: `/api/${pathOf(child)}`,
  }));
  stage('api/names.json', JSON.stringify(names));
  stage('api/index.md', indexOf(names, guides.filter(isReference)));
}

function pathOf({ kind, name }) {
  return `${ReflectionKind.pluralString(kind).toLowerCase().replace(' ', '-')}/${name}.md`;
}

/** Gives an alias such as `Partial<Pick<Entity, …>>` a row for each option that it stands for. */
function spellOutOptions(context, alias) {
  if (!alias.kindOf(ReflectionKind.TypeAlias) || !alias.name.endsWith('Options')) return;
  const symbol = context.getSymbolFromReflection(alias);
  const type = context.checker.getDeclaredTypeOfSymbol(symbol);
  if (alias.children || type.isUnion() || symbol.declarations[0].type.members) return;
  alias.kind = ReflectionKind.Interface;
  delete alias.type;
  for (const option of context.checker.getPropertiesOfType(type))
    context.converter.convertSymbol(context.withScope(alias), option);
}

/** An option that is picked from a class's getter does not get its comment by itself. */
function describeOption(context, option) {
  if (!option.kindOf(ReflectionKind.Property) || !option.parent.name.endsWith('Options')) return;
  option.setFlag(ReflectionFlag.Readonly, false);
  if (option.comment) return;
  const parts = context.getSymbolFromReflection(option)?.getDocumentationComment(context.checker);
  if (parts?.length) option.comment = new Comment(partsOf(parts.map(({ text }) => text).join('')));
}

/** To its user, a getter and a setter are a property: one row of a table. */
function showAsProperty(accessor) {
  const { getSignature, setSignature, project } = accessor;
  accessor.kind = ReflectionKind.Property;
  accessor.type = getSignature?.type ?? setSignature.parameters[0].type;
  accessor.comment ??= getSignature?.comment ?? setSignature?.comment;
  accessor.setFlag(ReflectionFlag.Readonly, !setSignature);
  for (const signature of [getSignature, setSignature])
    if (signature) project.removeReflection(signature);
}

/** Each subclass of `Entity` would repeat all its members. "Extends" leads to them. */
function dropInherited(type) {
  if (!type.extendedTypes?.[0].reflection) return;
  const isOwn = (member) => !member.inheritedFrom || member.kindOf(ReflectionKind.Constructor);
  for (const member of type.children.filter((child) => !isOwn(child)))
    type.project.removeReflection(member);
  for (const group of type.groups) group.children = group.children.filter(isOwn);
  type.groups = type.groups.filter(({ children }) => children.length);
}

/** Members from the type's own file come first, then those from its folder, and the core's last. */
function putOwnFirst(type) {
  const distance = (member) => {
    if (fileOf(member) === fileOf(type)) return 0;
    if (folderOf(member) === folderOf(type)) return 1;
    return folderOf(member)?.startsWith('core') ? 3 : 2;
  };
  for (const { children } of type.groups ?? []) children.sort((a, b) => distance(a) - distance(b));
}

/** A destructured parameter has no name, so it is called after its type. */
function nameParameter(parameter) {
  if (!parameter.name.startsWith('__namedParameters')) return;
  const lastWord = /[A-Z][a-z]+$/.exec(parameter.type?.name ?? '')?.[0];
  const isWrapper = /^(Partial|Pick|Omit|Readonly|Required)$/.test(lastWord);
  parameter.name = lastWord && !isWrapper ? lastWord.toLowerCase() : 'options';
}

/** Moves a comment's "Default …" into the table's own column. */
function moveDefault(property) {
  // An initializer may be private code, or be changed by a constructor. A test checks the comments.
  delete property.defaultValue;
  const { comment } = property;
  if (!comment || comment.summary.some(({ kind }) => kind === 'inline-tag')) return;
  const { value, rest } = splitDefault(textOf(property));
  if (!value) return;
  comment.summary = partsOf(rest);
  comment.blockTags.push(
    new CommentTag('@defaultValue', partsOf(value.replace(/^'[^']*'/, '`$&`'))),
  );
}

/** Moves each widget's "Events: …" into a table, which has those of its bases too. */
function tabulateEvents(project) {
  const lineOf = (type) => (type ? [type, ...lineOf(type.extendedTypes?.[0].reflection)] : []);
  const widgets = project
    .getReflectionsByKind(ReflectionKind.Class)
    .filter((type) => lineOf(type).some(({ name }) => name === 'Widget'));
  const details = project.getChildByName('UIEventDetails');
  const tables = widgets.map((widget) => {
    const events = lineOf(widget).flatMap((type) => splitEvents(textOf(type)).events);
    const rows = events.map((name) => `| \`${name}\` | ${textOf(details.getChildByName(name))} |`);
    const table = rows.length
      ? ['| Event | Meaning |', '| --- | --- |', ...rows].join('\n')
      : 'It raises none of its own.';
    const more = `Listen with \`on\`. [UIEventDetails](/api/${pathOf(details)}) has what each event carries, and those that a component such as \`Draggable\` adds.`;
    return [widget, `\n## Events\n\n${table}\n\n${more}\n`];
  });
  for (const widget of widgets) widget.comment.summary = partsOf(splitEvents(textOf(widget)).rest);
  return tables;
}

const textOf = ({ comment }) => Comment.combineDisplayParts(comment?.summary);

function partsOf(markdown) {
  return markdown.split(/(`[^`]*`)/).map((text, i) => ({ kind: i % 2 ? 'code' : 'text', text }));
}

function indexOf(names, guides) {
  const written = guides.map((guide) => `- [${guide.title}](${pathOfGuide(guide)}.md)`);
  const sections = [...new Set(names.map(({ folder }) => folder))].sort().map((folder) => {
    const list = (wantsTypes) =>
      names
        .filter((entry) => entry.folder === folder && entry.isType === wantsTypes)
        .map(({ name, link }) => `[${name}](${link})`)
        .sort()
        .join(', ');
    return `## ${folder}\n\n${list(false)}\n\n${list(true) && `Types: ${list(true)}`}`;
  });
  return `---
search: false
---

# Reference

${written.join('\n')}

Below is everything that \`waggle-engine\` exports, by its folder in the source. A class's page has its own
members, and "Extends" leads to those that it inherits.

${sections.join('\n\n')}
`;
}
