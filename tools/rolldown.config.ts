// The command is one bundle with its libraries inside: it starts faster and installs nothing else.
import { defineConfig } from 'rolldown';
import { bundledLicences } from './bundled-licences.ts';

export default defineConfig({
  input: { runelog: 'packages/cli/src/runelog.ts' },
  platform: 'node',
  plugins: [bundledLicences()],
  output: {
    dir: 'dist',
    cleanDir: true,
    chunkFileNames: 'chunks/[name]-[hash].js',
    comments: false,
  },
});
