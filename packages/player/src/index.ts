export * from './app.ts';
export { describe, sceneOf } from './defaults.ts';
export * from './display.ts';
export * from './host.ts';
export * from './keys.ts';
export * from './line-mode.ts';
export { openRun, openTitle, saveInWords } from './screens/title.ts';
export * from './session.ts';
