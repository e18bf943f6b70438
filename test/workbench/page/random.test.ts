import { describeInBrowser } from '../../support/browser.js';
import { plantedFaults } from './planted-faults.js';
import { randomSteps } from './random-steps.js';
import { useBrowser } from './visit.js';

describeInBrowser('the workbench under random steps', () => {
  const visit = useBrowser();
  for (const flows of [randomSteps, plantedFaults]) flows(visit);
});
