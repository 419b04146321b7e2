/**
 * The commit of every release. To add one, put it here and run
 * `npm run test:promises -- --record`, which has that release write its own fixtures.
 */
export const RELEASES = [
  '97040b55eb5a624d3e39a2b059cdc0cf1ba07ec4',
  '956df618f38809e3bd8340d6cfe4fc7c085e5581',
];
