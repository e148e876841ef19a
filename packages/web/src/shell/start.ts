import plot from 'uplot/dist/uPlot.min.css';
import parts from '../parts/parts.css';
import stage from '../stage/stage.css';
import controls from '../viewer/controls.css';
import narrow from '../viewer/narrow.css';
import panes from '../viewer/panes.css';
import viewer from '../viewer/viewer.css';
import { CARGO, unpackCargo } from './cargo.ts';
import dialog from './dialog.css';
import shellStyles from './shell.css';
import { Shell } from './shell.tsx';

const textContent = [parts, shellStyles, dialog, stage, viewer, plot, panes, controls, narrow].join(
  '\n',
);
document.head.append(Object.assign(document.createElement('style'), { textContent }));

const shell = new Shell();
const { app, runner, host } = shell;
shell.start();
runner.run(() =>
  app.guarded(async () => {
    await host.lobby.start();
    host.lobby.warnOfSettings();
    if (CARGO.log) {
      app.open(host.viewerOf([await unpackCargo(CARGO.log)], CARGO.log.at));
    }
  }),
);
