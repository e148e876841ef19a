// One script is both the page and its worker, so that a page is whole in one file.
if (typeof document === 'undefined') {
  await import('./viewer/worker.ts');
} else {
  await import('./shell/start.ts');
}

export {};
