import { hasResults, optimiseRun, planRun, resultsOf, simulateRun, solveRun } from '../../analysis/index.js';
import type { Analysis, AnalysisRun, Progress, Results, RunOptions, Workers } from '../../analysis/index.js';

/** Apart, so that a slider's move never waits behind a simulation, and ending one keeps the solver's caches. */
export interface Engines {
  readonly solver: Workers;
  readonly simulator: Workers;
}

/** For a search, which solves and simulates by turns. */
export function bothEngines({ solver, simulator }: Engines): Workers {
  return {
    threads: simulator.threads,
    run: (jobs, signal) => (jobs[0]?.kind === 'simulate' ? simulator : solver).run(jobs, signal),
  };
}

/** One analysis, solved and then simulated. Each stage is done once, when it is first asked for. */
export class StagedRun {
  /** The cross-checked results, once there are any. */
  finished: Results | null = null;
  /** Whether the solver has given up on a cell so far. */
  pastBudget = false;
  onProgress: (progress: Progress) => void = () => undefined;
  private readonly stop = new AbortController();
  private solving: Promise<AnalysisRun> | undefined;
  private simulating: Promise<Results> | undefined;
  private exact: Results | undefined;

  constructor(
    private readonly analysis: Analysis,
    private readonly engines: Engines,
  ) {}

  /** Whatever figures there are so far. */
  get latest(): Results | undefined {
    return this.finished ?? this.exact;
  }

  /** Exact figures, as soon as there are any; past the solver's budget, the simulation is waited for. */
  async earliest(): Promise<Results> {
    const solved = await (this.solving ??= this.solve());
    if (this.finished || !hasResults(solved)) return this.checked();
    return (this.exact ??= resultsOf(solved));
  }

  checked(): Promise<Results> {
    return (this.simulating ??= this.simulate());
  }

  abort(): void {
    this.stop.abort();
  }

  /** The page labels a figure that is simulated only, so it always allows one. */
  private async solve(): Promise<AnalysisRun> {
    const options = this.optionsFor(this.engines.solver);
    const run = await optimiseRun(await planRun({ ...this.analysis, allowUnchecked: true }), options);
    return this.analysis.method === 'simulate' ? run : solveRun(run, options);
  }

  private async simulate(): Promise<Results> {
    const solved = await (this.solving ??= this.solve());
    return (this.finished = resultsOf(await simulateRun(solved, this.optionsFor(this.engines.simulator))));
  }

  private optionsFor(workers: Workers): RunOptions {
    return {
      workers,
      signal: this.stop.signal,
      onProgress: (progress) => this.onProgress(progress),
      onWarning: ({ cause }) => (this.pastBudget ||= cause.code === 'simulated-instead'),
    };
  }
}
