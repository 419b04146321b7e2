// Plugins for markdown-it.

/** Keeps Vue from reading `{{` in a guide or a doc comment as an expression. */
export function keepBraces({ renderer: { rules } }) {
  for (const type of ['text', 'code_inline']) {
    const render = rules[type];
    rules[type] = (...args) => {
      const html = render(...args);
      return html.includes('{{') ? `<span v-pre>${html}</span>` : html;
    };
  }
}

/** Gives each cell its column's heading, for a phone, on which a row becomes a block. */
export function labelCells(markdown) {
  markdown.core.ruler.push('label-cells', ({ tokens }) => {
    let headings, column;
    tokens.forEach((token, i) => {
      const content = tokens[i + 1]?.children?.map((part) => part.content).join('');
      if (token.type === 'table_open') headings = [];
      if (token.type === 'tr_open') column = 0;
      if (token.type === 'th_open') headings.push(content);
      if (token.type === 'td_open') token.attrSet('data-label', headings[column++]);
    });
  });
}

/** Links the first mention in each section of an exported name, as in `loadImage(url)`, to its page. */
export function linkNames(markdown, names) {
  const links = new Map(names.map(({ name, link }) => [name, link]));

  markdown.core.ruler.push('link-names', ({ tokens, env, Token }) => {
    if (!/^(manual\/|examples\/|api\/[^/]+$)/.test(env.relativePath)) return;
    const linked = new Set();
    let isInLink = false;
    const link = (token) => {
      if (token.type.startsWith('link_')) isInLink = token.type === 'link_open';
      if (token.type !== 'code_inline' || isInLink) return token;
      // A bare word in lower case, such as `record`, is as often an option or a method.
      const name = /^(?:new )?(\w*[A-Z]\w*(?=$|[.(])|\w+(?=\(.+\)$))/.exec(token.content)?.[1];
      if (!links.has(name) || linked.has(name)) return token;
      linked.add(name);
      const open = new Token('link_open', 'a', 1);
      open.attrSet('href', links.get(name));
      return [open, token, new Token('link_close', 'a', -1)];
    };
    tokens.forEach((token, i) => {
      if (tokens[i - 1]?.type === 'heading_open') linked.clear();
      else if (token.children) token.children = token.children.flatMap(link);
    });
  });
}
