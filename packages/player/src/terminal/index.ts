export { Frame } from './frame.ts';
export { paint } from './paint.ts';
export { runInTerminal } from './terminal.ts';
