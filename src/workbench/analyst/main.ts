// What the analyst's worker runs.
import { config } from 'zod/v4/core';
import { Analyst, type Tell } from './analyst.js';
import { EnginePool } from './engine-pool.js';
import { problemIn } from './problem.js';
import type { Reply, AnalystRequest, Start } from './protocol.js';

// Otherwise zod tries to compile code, which the page's policy forbids.
config({ jitless: true });

self.onmessage = ({ data }: MessageEvent<Start>) => {
  // One core is left to the page.
  const threads = Math.max(1, Math.min(8, navigator.hardwareConcurrency - 1));
  const engines = {
    solver: new EnginePool(Math.min(threads, 2)),
    simulator: new EnginePool(threads),
  };
  const analyst = new Analyst(data.shipped, engines);
  self.onmessage = (event: MessageEvent<AnalystRequest>) => void serve(analyst, event.data);
};

async function serve(analyst: Analyst, { id, name, args }: AnalystRequest): Promise<void> {
  const reply = (message: Reply): void => self.postMessage(message);
  const method = analyst[name] as (tell: Tell, ...args: readonly unknown[]) => Promise<unknown>;
  try {
    reply({ id, value: await method.call(analyst, (news) => reply({ id, news }), ...args) });
  } catch (error) {
    reply(error instanceof DOMException && error.name === 'AbortError' ? { id } : { id, problem: problemIn(error) });
  }
}
