// Compares the public surface of the built engine and its rooms with their *.api.md reports.
//
//   --update   rewrites those reports instead
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { ENGINE, ONLINE } from './paths.js';

const { update } = parseArgs({ options: { update: { type: 'boolean' } } }).values;
const configFile = join(ENGINE, 'api-extractor.json');

/** The engine's configuration, for another package's entry point. */
function configOf(folder, entry, name) {
  const configObject = ExtractorConfig.loadFile(configFile);
  const file = join(folder, entry);
  configObject.projectFolder = folder;
  configObject.mainEntryPointFilePath = file;
  configObject.compiler.overrideTsconfig.files = [file];
  configObject.compiler.overrideTsconfig.compilerOptions.skipLibCheck = true;
  Object.assign(configObject.apiReport, { reportFolder: folder, reportFileName: name });
  const packageJsonFullPath = join(folder, 'package.json');
  return ExtractorConfig.prepare({
    configObject,
    configObjectFullPath: configFile,
    packageJsonFullPath,
  });
}

const results = [
  ExtractorConfig.loadFileAndPrepare(configFile),
  configOf(ONLINE, 'dist/index.d.ts', 'waggle-online'),
  configOf(ONLINE, 'dist/server/index.d.ts', 'waggle-online-server'),
].map((config) => Extractor.invoke(config, { localBuild: update, printApiReportDiff: !update }));
if (!update && results.some(({ apiReportChanged }) => apiReportChanged)) {
  console.error('The public API has changed. If you meant that, run `npm run api:update`.');
}
process.exitCode = results.every(({ succeeded }) => succeeded) ? 0 : 1;
