// Small libraries are bundled, since the command then starts faster. The root package's own
// dependencies are left out: they load files of their own, or are needed by few commands.
import { resolve } from 'node:path';
import { defineConfig, type RolldownOptions } from 'rolldown';
import manifest from '../package.json' with { type: 'json' };
import { globalProcess } from './global-process.ts';
import { libraries } from './libraries.ts';
import { webBundle } from './web-bundle.ts';

const CLI = 'packages/cli/src';
const external = Object.keys(manifest.dependencies);

/**
 * Each file costs Node a round of reads, so what is nearly always needed together is one file.
 * A group also takes the modules that it imports, unless an earlier group has them.
 */
const groups = [
  { name: 'manifest', test: /package\.json$|cli.src.exit/ },
  { name: 'core', test: /packages.core.src.(?!testing)/ },
  {
    name: 'files',
    test: /packages.store|cli.src.(catalogue|each-log|new-run|output|terminal|with-log)/,
  },
  { name: 'text', test: /player.src.(colours|display|text-layout)/ },
  { name: 'player', test: /packages.player|cli.src.(file-host|full-screen|plain|commands.play)/ },
  { name: 'shared', test: /rules.src.shared.(?!testing)/ },
];

/** How code is bundled for Node. The benchmark's probes are bundled so too. */
export const bundling = {
  input: { 'string-width': 'node_modules/string-width/index.js' },
  external,
  platform: 'node',
  resolve: {
    // jsonc-parser's `main` is a UMD build, whose requires cannot be bundled.
    mainFields: ['module', 'main'],
    alias: { 'string-width': resolve('tools/late-string-width.ts') },
  },
  output: { dir: 'dist', cleanDir: true, comments: false, codeSplitting: { groups } },
} satisfies RolldownOptions;

const command = defineConfig({
  ...bundling,
  input: {
    ...bundling.input,
    runelog: `${CLI}/runelog.ts`,
    'batch-thread': `${CLI}/batch-thread.ts`,
    index: `${CLI}/library/index.ts`,
    testing: `${CLI}/library/testing.ts`,
    games: `${CLI}/library/games.ts`,
  },
  plugins: [globalProcess, libraries(external)],
});

export default [command, webBundle('dist/web')];
