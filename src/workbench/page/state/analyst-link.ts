import type { News, Problem, Questions, Reply, AnalystRequest, EngineOrder, Start } from '../../analyst/protocol.js';

/** It has neither where the question was cancelled, or replaced by a later one. */
export interface ValueOrProblem<Value> {
  readonly value?: Value;
  readonly problem?: Problem;
}

interface Waiting {
  readonly hear?: (news: News) => void;
  readonly settle: (outcome: ValueOrProblem<never>) => void;
}

const addressOf = (source: string): string => URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));

/** Sends the page's questions to the analyst's worker, which starts at the first of them, and starts its engines. */
export class AnalystLink {
  private worker: Worker | null = null;
  private readonly engines = new Map<Worker, MessagePort>();
  private readonly addresses: { readonly analyst: string; readonly engine: string };
  private readonly waiting = new Map<number, Waiting>();
  private asked = 0;

  constructor(
    sources: { readonly analyst: string; readonly engine: string },
    private readonly first: Start,
    private readonly stoppedProblem: Problem,
  ) {
    this.addresses = { analyst: addressOf(sources.analyst), engine: addressOf(sources.engine) };
  }

  ask<Name extends keyof Questions>(
    name: Name,
    args: Parameters<Questions[Name]>,
    hear?: (news: News) => void,
  ): Promise<ValueOrProblem<ReturnType<Questions[Name]>>> {
    const id = ++this.asked;
    (this.worker ??= this.start()).postMessage({ id, name, args } satisfies AnalystRequest);
    return new Promise((settle) => this.waiting.set(id, { hear, settle }));
  }

  /** Ends all work at once. */
  stop(outcome: ValueOrProblem<never> = {}): void {
    this.worker?.terminate();
    this.worker = null;
    for (const engine of this.engines.keys()) this.endEngine(engine);
    for (const { settle } of this.waiting.values()) settle(outcome);
    this.waiting.clear();
  }

  private start(): Worker {
    const worker = new Worker(this.addresses.analyst);
    worker.postMessage(this.first);
    worker.onerror = () => this.stop({ problem: this.stoppedProblem });
    worker.onmessage = ({ data }: MessageEvent<Reply | EngineOrder>) => {
      if ('jobs' in data) return this.startEngine(data);
      const waiting = this.waiting.get(data.id);
      if ('news' in data) return waiting?.hear?.(data.news);
      this.waiting.delete(data.id);
      waiting?.settle(data as ValueOrProblem<never>);
    };
    return worker;
  }

  private startEngine({ jobs, control }: EngineOrder): void {
    const engine = new Worker(this.addresses.engine);
    this.engines.set(engine, control);
    engine.postMessage(jobs, [jobs]);
    engine.onerror = (event) => {
      event.preventDefault();
      control.postMessage(event.message);
    };
    control.onmessage = () => this.endEngine(engine);
  }

  private endEngine(engine: Worker): void {
    engine.terminate();
    this.engines.get(engine)?.close();
    this.engines.delete(engine);
  }
}
