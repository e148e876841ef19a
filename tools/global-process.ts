import type { Plugin } from 'rolldown';

const ID = '\0process';

/**
 * Gives the global to libraries that import `node:process`. To make that module Node reads every
 * property of `process`, which opens standard input and builds the table of Node's flags.
 */
export const globalProcess: Plugin = {
  name: 'global-process',
  resolveId: (id, _importer, { kind }) =>
    id === 'node:process' && kind === 'import-statement' ? ID : undefined,
  load: (id) => (id === ID ? 'export default globalThis.process;' : undefined),
};
