import type { Gesture } from '../gesture.js';
import type { Screen } from './screen.js';

export type Pick = <T>(items: readonly T[]) => T;

export interface Taken {
  /** What the page must then show. */
  promise(after: Screen): void;
  /** A step that is one gesture leaves it to be made. */
  gesture?: Gesture;
  /** It goes by way of other work, so one Undo does not take it back. */
  detours?: boolean;
}

/** False where it has nothing to act on. */
export type Step = (screen: Screen, pick: Pick, visitor) => false | Taken | Promise<false | Taken>;
