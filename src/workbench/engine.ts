// What an engine's worker runs: the same two engines as the command's threads.
import { performJobs, type Job } from '../analysis/index.js';

self.onmessage = ({ data: analyst }: MessageEvent<MessagePort>) => {
  analyst.onmessage = ({ data }: MessageEvent<Job[]>) => analyst.postMessage(performJobs(data));
};
