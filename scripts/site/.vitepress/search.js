// The search's ranking. These functions are copied into the page as text, so they can use nothing
// from outside.

export const miniSearch = {
  options: {
    // "TextInput" is found whole, and as "text input".
    tokenize: (text) =>
      text.split(/[^\p{L}\p{N}]+/u).flatMap((word) => {
        const parts = word.split(/(?<=\p{Ll})(?=\p{Lu})/u);
        return parts.length > 1 ? [word, ...parts] : word;
      }),
    processTerm: (term) =>
      /^(an?|the|to|of|in|on|with|do|can|i|how|my)$/i.test(term) ? null : term.toLowerCase(),
  },
  searchOptions: {
    // In "make a button", only the button tells what is wanted.
    tokenize: (text) =>
      text
        .replace(
          /^\s*(how (to|(do|can) i) )?((make|create|add|use|show) (?=\S))?| (the|my) game$/gi,
          '',
        )
        .split(/[^\p{L}\p{N}]+/u),
    combineWith: 'AND',
    fuzzy: 0.1,
    boost: { title: 4, text: 1, titles: 2 },
    // A guide goes before the reference, a class before a type, and a page before its parts.
    boostDocument: (id, term, { title, titles }) => {
      const isPage = !titles.length;
      if (!id.includes('/api/')) return isPage ? 3 : 2;
      const isNamed = isPage && id.includes('/classes/') && title.toLowerCase().includes(term);
      if (isNamed) return 3;
      return /\/(interfaces|type-aliases)\//.test(id) ? 0.6 : 1;
    },
  },
};
