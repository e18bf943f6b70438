// Starts a bundle as src/cli/launch.ts starts the command: from the bytecode that earlier runs with `save` left.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import process from 'node:process';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

const [mode, bundle] = process.argv.slice(2);
const bytecode = `${bundle}.cache`;
const script = new Script(`(function (require) {${readFileSync(bundle, 'utf8')}\n})`, {
  cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
});
if (script.cachedDataRejected) throw new Error('Node refused the saved bytecode.');
if (mode === 'save') {
  const isNode20 = process.versions.v8.startsWith('11.');
  if (isNode20) setFlagsFromString('--no-sparkplug');
  process.on('exit', () => {
    if (isNode20) setFlagsFromString('--sparkplug');
    writeFileSync(bytecode, script.createCachedData());
  });
}
script.runInThisContext()(createRequire(bundle));
