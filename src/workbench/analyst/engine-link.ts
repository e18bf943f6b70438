import type { Job, JobResult } from '../../analysis/index.js';
import { EngineStopped } from './problem.js';
import type { EngineOrder } from './protocol.js';

/**
 * An engine's worker, as the analyst sees it. The page starts it, since Firefox can deadlock when a worker starts a
 * worker. Jobs and results do not pass through the page.
 */
export class EngineLink {
  private readonly jobs = new MessageChannel();
  private readonly control = new MessageChannel();

  constructor() {
    const order: EngineOrder = { jobs: this.jobs.port2, control: this.control.port2 };
    self.postMessage(order, { transfer: [order.jobs, order.control] });
  }

  async run(jobs: readonly Job[], signal?: AbortSignal): Promise<JobResult[]> {
    const over = new AbortController();
    try {
      return await new Promise((resolve, reject) => {
        this.jobs.port1.onmessage = ({ data }: MessageEvent<JobResult[]>) => resolve(data);
        this.control.port1.onmessage = ({ data }: MessageEvent<string>) => reject(new EngineStopped(data));
        signal?.addEventListener('abort', () => reject(signal.reason as Error), { signal: over.signal });
        this.jobs.port1.postMessage(jobs);
      });
    } finally {
      over.abort();
    }
  }

  end(): void {
    this.control.port1.postMessage('end');
    this.control.port1.close();
    this.jobs.port1.close();
  }
}
