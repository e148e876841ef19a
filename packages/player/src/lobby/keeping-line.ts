import { type Paragraph, paragraph } from '../display.ts';
import type { SettingsStore } from '../settings/store.ts';

/** Why changes of settings are not being kept, or else where they are. */
export function keepingLine({ problem, place }: SettingsStore): Paragraph {
  return problem ? paragraph(`Not saved: ${problem}`, 'orange') : paragraph(place, 'grey');
}
