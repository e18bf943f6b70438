import { defineConfig } from 'vitest/config';

const hour = 3_600_000;

const suite = ['test/!(install)/**/*.test.ts'];
/** These replace a module or the environment, or count what is compiled. The others share loaded modules, which saves two seconds a file. */
const mocking = [
  'test/cli/planted-*.test.ts',
  'test/messages/cells/messages.test.ts',
  'test/host/project.test.ts',
  'test/simulation/simulate.test.ts',
];
/** `npm test` leaves these to `test:slow`, so that it stays under ten minutes on two cores. */
const slow = [
  'test/cli/{extremes,limits,locale}.test.ts',
  'test/consumers/libreoffice.test.ts',
  'test/docs/commands.test.ts',
  'test/{embed/fuzz,fuzz/parsers}.test.ts',
  'test/exact/long-rules.test.ts',
  'test/host/faults.test.ts',
  'test/program/new-kind.test.ts',
  'test/report/page/html-page.test.ts',
  'test/workbench/page/*.test.ts',
  'test/workbench/project/edits.test.ts',
];

export default defineConfig(({ mode }) => {
  const settings = {
    env: {
      // The command follows the locale, and tests expect English unless they ask for French.
      LC_ALL: 'C.UTF-8',
      ...(mode === 'long' ? { TUMBLE_LONG: '1', TUMBLE_PROGRAMS: process.env.TUMBLE_PROGRAMS ?? '140000' } : {}),
    },
    testTimeout: mode === 'long' ? 3 * hour : 120_000,
    hookTimeout: 120_000,
  };
  if (mode === 'install') return { test: { ...settings, include: ['test/install/*.test.ts'] } };
  const quick = [
    { test: { ...settings, name: 'sharing', include: suite, exclude: [...mocking, ...slow], isolate: false } },
    { test: { ...settings, name: 'mocking', include: mocking } },
  ];
  const others = [{ test: { ...settings, name: 'slow', include: slow } }];
  const projects = mode === 'long' ? [...quick, ...others] : mode === 'slow' ? others : quick;
  // By default one core is left idle, which on two cores doubles the time.
  return { test: { projects, maxWorkers: '100%' } };
});
