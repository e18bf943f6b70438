import type { Job, JobResult, Workers } from '../../analysis/index.js';
import { EngineLink } from './engine-link.js';

/** Web Workers that run the engines. They start when needed, and one whose work is no longer wanted is ended. */
export class EnginePool implements Workers {
  private readonly idle: EngineLink[] = [];

  constructor(readonly threads: number) {}

  async run(jobs: readonly Job[], signal?: AbortSignal): Promise<JobResult[]> {
    signal?.throwIfAborted();
    const engine = this.idle.pop() ?? new EngineLink();
    try {
      const results = await engine.run(jobs, signal);
      this.idle.push(engine);
      return results;
    } catch (error) {
      engine.end();
      throw error;
    }
  }
}
