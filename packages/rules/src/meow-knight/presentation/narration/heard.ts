import type { Message, Sound } from '@runelog/core';
import type { Box } from '../../space.ts';
import { cellOf } from '../layout.ts';

/** The message with a sound, which comes from `source` if it has a place in the room. */
export function heard(message: Message, sound: Sound, source?: Box): Message {
  return { ...message, sound, ...(source && { at: cellOf(source) }) };
}
