export { Frame } from './frame.ts';
export { paint } from './paint.ts';
export { Pen } from './pen.ts';
export { redraw } from './redraw.ts';
export { runInTerminal } from './terminal.ts';
