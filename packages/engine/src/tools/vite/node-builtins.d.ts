// The little of Node that the plugin uses. Node's own types would add its globals to every file.

declare module 'node:module' {
  export class SourceMap {
    constructor(payload: object);
    findEntry(
      line: number,
      column: number,
    ): { originalLine: number; originalColumn: number } | { name?: undefined };
  }
}
