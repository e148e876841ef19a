import type { Message, Sound } from '@runelog/core';
import { heard } from '../../../shared/narration.ts';
import type { Box } from '../../state/space.ts';
import { cellOf } from '../layout.ts';

export function heardFrom(source: Box, sound: Sound, message: Message): Message {
  return heard(sound, message, cellOf(source));
}
