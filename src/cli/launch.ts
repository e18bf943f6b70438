#!/usr/bin/env node
// Compiling the command takes as long as a short run of it, so the build saves its bytecode, and this starts from that.
// It must also get as far as its own refusal in Node 12, so it has no `await` outside a function.
import { english } from './words/old-node/english.js';
import { french } from './words/old-node/french.js';

function launch(): void {
  // An `import` of Node's modules would load all that they export, which is slower.
  const { existsSync, readFileSync, writeFileSync } = process.getBuiltinModule('node:fs');
  const { createRequire } = process.getBuiltinModule('node:module');
  const { Script } = process.getBuiltinModule('node:vm');

  const beside = (name: string): URL => new URL(name, import.meta.url);
  const bytecode = beside(`command-${process.version}-${process.platform}-${process.arch}.cache`);
  const saving = process.env['TUMBLE_SAVE_BYTECODE'] !== undefined;
  // Bytecode suits one build of Node. Any other loads the same code as modules, and only those that it needs.
  const saved = existsSync(bytecode);
  if (!saving && !saved) return void import(beside('command.js').href);

  const bundle = beside('command.cjs');
  const script = new Script(`(function (require, bundleUrl) {${readFileSync(bundle, 'utf8')}\n})`, {
    filename: bundle.href,
    cachedData: saved ? readFileSync(bytecode) : undefined,
  });
  // Each run that saves adds the functions that it called.
  if (saving) {
    allowMachineCode(false);
    process.on('exit', () => {
      // Bytecode that was saved under another flag would be refused at the next start.
      allowMachineCode(true);
      writeFileSync(bytecode, script.createCachedData());
    });
  }
  (script.runInThisContext() as (require: NodeJS.Require, url: string) => void)(createRequire(bundle), bundle.href);
}

/**
 * Node 20 marks in the saved bytecode each function that it had made machine code for, and then makes that again at the
 * function's first call. For the many that run once or twice, it costs more than it saves.
 */
function allowMachineCode(allowed: boolean): void {
  if (!process.versions.v8.startsWith('11.')) return;
  process.getBuiltinModule('node:v8').setFlagsFromString(allowed ? '--sparkplug' : '--no-sparkplug');
}

// Of all that Tumble needs from Node, this came last.
if (typeof process.getBuiltinModule === 'function') launch();
else {
  // The code that finds the user's language is among what cannot be loaded.
  for (const { tooOld } of [english, french]) process.stderr.write(`${tooOld(process.versions.node)}\n`);
  process.exitCode = 3;
}
