// Fails if anything that the engine offers to games has no doc comment.
import { join, relative } from 'node:path';
import ts from 'typescript';
import { ENGINE, ROOT, readManifest } from './paths.js';
import { findUndocumented } from './undocumented/find.js';

const { config } = ts.readConfigFile(join(ENGINE, 'tsconfig.json'), ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ENGINE);
const entryFiles = Object.values(readManifest(ENGINE).exports)
  .flatMap(({ 'waggle-source': source }) => source?.types ?? source ?? [])
  .map((path) => join(ENGINE, path));

const missing = findUndocumented(entryFiles, options);
for (const { file, line, name } of missing) {
  console.error(`${relative(ROOT, file)}:${line}: ${name}`);
}
if (missing.length) {
  console.error(`Public, with no doc comment: ${missing.length}. Give its unit and default too.`);
  process.exitCode = 1;
}
