export { advise, aimsIn, type AimInfo, type DecisionAdvice } from './advise.js';
export { bestBySquare } from './best-by-square.js';
export type { ChartSide } from './chart-sides.js';
export { parseConditions } from './conditions.js';
export type { Cost } from './costs.js';
export { checkDecision, decisionNames, decisionsAsked, namesRestedOn } from './pick-situations.js';
export { diceText } from './read-facts.js';
export { isDice, type Fact, type PlayValue } from './situations.js';
export type { StrategyRow, StrategyTable } from './strategy-table.js';
