import { lookUp } from './support.js';

/** What has no name of its own in MDN's data is found there by these. */
const UNITS = [
  [/\d[dsl]v[wh]\b/, 'css.types.length.viewport_percentage_units_dynamic'],
  [/\dcq[whib]\b/, 'css.types.length.container_query_length_units'],
];

/** The features in a piece of a style sheet. Other text has next to none. */
export function featuresOfCss(text) {
  const named = (pattern, group) =>
    [...text.matchAll(pattern)].map(([, name]) => `${group}.${name}`);
  const declarations = [...text.matchAll(/(?:^|[;{])\s*([a-z-]+)\s*:([^;{}]*)/g)];
  return [
    ...declarations.flatMap(([, property, value]) => featuresOfDeclaration(property, value)),
    ...named(/@([a-z-]+)/g, 'css.at-rules'),
    ...named(/\(([a-z-]+)\s*:/g, 'css.at-rules.media'),
    ...named(/:([a-z-]+)(?=[^;{}]*(?:\{|,$))/g, 'css.selectors'),
  ].filter((feature) => lookUp(feature)?.__compat);
}

/** The property, and the keywords, functions and units of its value. */
export function featuresOfDeclaration(property, value = '') {
  const feature = `css.properties.${property}`;
  if (!lookUp(feature)) return [];
  const words = [...value.matchAll(/([a-z-]+)(\()?/g)].flatMap(([, word, isFunction]) =>
    isFunction ? [`css.types.${word}`, `css.types.color.${word}`] : `${feature}.${word}`,
  );
  const units = UNITS.filter(([pattern]) => pattern.test(value)).map(([, unit]) => unit);
  return [feature, ...words, ...units].filter((each) => lookUp(each)?.__compat);
}
