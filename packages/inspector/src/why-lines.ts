import type { Cause } from './causes.ts';
import { valueInWords } from './differences.ts';
import type { Explanation } from './why.ts';
import { drawInWords, firstFew } from './wording.ts';

export function causeTitle({ step, isFault, command }: Cause): string {
  return `${isFault ? 'fault after step' : 'step'} ${step}: ${command ?? '(the world is created)'}`;
}

export function diceLines({ draws, earlierDraws }: Cause): string[] {
  return [
    ...firstFew(draws, (draw) => [`  dice: ${drawInWords(draw)}`]),
    ...firstFew(earlierDraws, (draw) => [`  dice, earlier in the step: ${drawInWords(draw)}`]),
  ];
}

function causeLines(cause: Cause): string[] {
  const { event, words, changes } = cause;
  return [
    causeTitle(cause),
    ...firstFew(changes, (change) => [
      `  ${change.path}: ${valueInWords(change.old)} -> ${valueInWords(change.new)}`,
    ]),
    `  ${words}`,
    `  event: ${valueInWords(event, 200)}`,
    ...diceLines(cause),
  ];
}

export function explanationHeading({ path, step, isAtFault, value, causes }: Explanation): string {
  const moment = `${isAtFault ? 'at the fault after' : 'after'} step ${step}`;
  const sequel = causes.length === 0 ? 'No event in this log changes it.' : 'Latest change first:';
  return `${path || 'The state'} is ${valueInWords(value)} ${moment}. ${sequel}`;
}

export function explanationLines(explanation: Explanation): string[] {
  return [
    explanationHeading(explanation),
    ...explanation.causes.flatMap((cause) => ['', ...causeLines(cause)]),
  ];
}
