import type { Cause } from './causes.ts';
import { valueInWords } from './differences.ts';
import type { Explanation } from './why.ts';
import { drawInWords, firstFew } from './wording.ts';

function causeLines(cause: Cause): string[] {
  const { step, isFault, command, event, words, changes, draws, earlierDraws } = cause;
  return [
    `${isFault ? 'fault after step' : 'step'} ${step}: ${command ?? '(the world is created)'}`,
    ...firstFew(changes, (change) => [
      `  ${change.path}: ${valueInWords(change.old)} -> ${valueInWords(change.new)}`,
    ]),
    `  ${words}`,
    `  event: ${valueInWords(event, 200)}`,
    ...firstFew(draws, (draw) => [`  dice: ${drawInWords(draw)}`]),
    ...firstFew(earlierDraws, (draw) => [`  dice, earlier in the step: ${drawInWords(draw)}`]),
  ];
}

export function explanationLines({ path, step, isAtFault, value, causes }: Explanation): string[] {
  const moment = `${isAtFault ? 'at the fault after' : 'after'} step ${step}`;
  const heading = `${path || 'The state'} is ${valueInWords(value)} ${moment}.`;
  if (causes.length === 0) {
    return [`${heading} No event in this log changes it.`];
  }
  return [
    `${heading} Latest change first:`,
    ...causes.flatMap((cause) => ['', ...causeLines(cause)]),
  ];
}
