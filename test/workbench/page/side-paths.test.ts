import { describeInBrowser } from '../../support/browser.js';
import { characters } from './characters.js';
import { dieParameters } from './die-parameters.js';
import { hurrying } from './hurrying.js';
import { explaining } from './explaining.js';
import { keeping } from './keeping.js';
import { pasting } from './pasting.js';
import { reaching } from './reaching.js';
import { usingTools } from './using-tools.js';
import { useBrowser } from './visit.js';

// The flows share a file, so that they share a browser.
describeInBrowser('the workbench off its main paths', () => {
  const visit = useBrowser();
  for (const flows of [characters, dieParameters, explaining, hurrying, keeping, pasting, reaching, usingTools])
    flows(visit);
});
