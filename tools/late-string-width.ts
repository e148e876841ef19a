// Stands in for string-width in the command's bundle. Loading that library builds Unicode's emoji
// tables, so it is a file of its own, which is read when a text first needs it.
import { createRequire } from 'node:module';

let loaded: typeof import('string-width') | undefined;

export default function stringWidth(text: string): number {
  loaded ??= createRequire(import.meta.url)('./string-width.js') as typeof import('string-width');
  return loaded.default(text);
}
