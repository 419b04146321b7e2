// Fails if anything that the engine or its rooms offer to games has no doc comment.
import { join, relative } from 'node:path';
import ts from 'typescript';
import { ENGINE, ONLINE, ROOT, readManifest } from './paths.js';
import { findUndocumented } from './undocumented/find.js';

function findIn(folder) {
  const { config } = ts.readConfigFile(join(folder, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
  const entryFiles = Object.values(readManifest(folder).exports)
    .flatMap(({ 'waggle-source': source }) => source?.types ?? source ?? [])
    .map((path) => join(folder, path));
  return findUndocumented(entryFiles, options);
}

const missing = [ENGINE, ONLINE].flatMap(findIn);
for (const { file, line, name } of missing) {
  console.error(`${relative(ROOT, file)}:${line}: ${name}`);
}
if (missing.length) {
  console.error(`Public, with no doc comment: ${missing.length}. Give its unit and default too.`);
  process.exitCode = 1;
}
