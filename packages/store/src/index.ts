export * from './data-folder.ts';
export { codeOf, tryFile } from './file-errors.ts';
export { gzipped } from './gzip.ts';
export * from './inputs.ts';
export { type LogFile, openLog, withLog } from './log-file.ts';
export { copyToNewFile, requireAbsent, writeNewFile } from './new-file.ts';
export * from './run-file.ts';
export * from './saves.ts';
export * from './settings-file.ts';
