// The page's one script, which is also its worker's.
import { defineConfig, type RolldownOptions } from 'rolldown';
import { libraries } from './libraries.ts';

export function webBundle(dir: string): RolldownOptions {
  return defineConfig({
    input: { page: 'packages/web/src/main.ts' },
    platform: 'browser',
    moduleTypes: { '.css': 'text' },
    plugins: [libraries()],
    output: {
      dir,
      codeSplitting: false,
      minify: true,
      comments: false,
      // A page that is opened from disk can start a worker only from a classic script, which may
      // not await at its top level.
      postBanner: '(async () => {"use strict";',
      postFooter: '})();',
    },
  });
}
