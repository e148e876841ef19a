import type { Message } from '@runelog/core';
import { quiet } from '../../../shared/narration.ts';

/** What the picture shows already, so that only line mode needs it told. */
export function cue(text: string): Message {
  return { ...quiet(text), isCue: true };
}
