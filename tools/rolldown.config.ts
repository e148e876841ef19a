// Small libraries are bundled, since the command then starts faster. The root package's own
// dependencies are left out: they load files of their own, or are needed by few commands.
import { defineConfig } from 'rolldown';
import manifest from '../package.json' with { type: 'json' };
import { libraries } from './libraries.ts';
import { webBundle } from './web-bundle.ts';

const CLI = 'packages/cli/src';
const external = Object.keys(manifest.dependencies);

const command = defineConfig({
  input: {
    runelog: `${CLI}/runelog.ts`,
    'batch-thread': `${CLI}/batch-thread.ts`,
    index: `${CLI}/library/index.ts`,
    testing: `${CLI}/library/testing.ts`,
    games: `${CLI}/library/games.ts`,
  },
  external,
  platform: 'node',
  // jsonc-parser's `main` is a UMD build, whose requires cannot be bundled.
  resolve: { mainFields: ['module', 'main'] },
  plugins: [libraries(external)],
  output: { dir: 'dist', cleanDir: true, comments: false },
});

export default [command, webBundle('dist/web')];
