import type { Banner } from '@runelog/core';
import type { App, Screen } from '../app.ts';
import { type Dialog, keyHelp, paragraph } from '../display.ts';
import { isAccept, isCancel } from '../keys.ts';

export function bannerDialog({ title, colour, text, rows = [] }: Banner): Dialog {
  return { style: 'banner', title, colour, text: text.map((line) => paragraph(line)), rows };
}

/** Of the keys only Enter, Space and Esc dismiss it, so that a player holding an arrow gets to read. */
export function showBanner(app: App, banner: Banner): void {
  const screen: Screen = {
    display: (below) => ({
      ...below,
      page: undefined,
      dialog: bannerDialog(banner),
      keys: keyHelp(['Enter', 'continue']),
    }),
    press(key) {
      if (isAccept(key) || isCancel(key)) {
        app.close(screen);
      }
    },
    click: () => app.close(screen),
  };
  app.open(screen);
}
