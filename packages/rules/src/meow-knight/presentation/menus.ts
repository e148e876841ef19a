// The shop, the questions that it asks, and the knight's sheet.
import { type Choice, type Command, capitalised, type Menu, play, say } from '@runelog/core';
import type { Ruling } from '../commands.ts';
import { CURE_PRICE, CURSES, MOST_LEVELS, WARES } from '../content/shop.ts';
import { buy, cure, feeOf, isUpgrade, priceOf } from '../mechanics/shop.ts';
import { swordDamageOf } from '../queries.ts';
import { CURSE_IDS, type CurseId, UPGRADE_IDS, WARE_IDS, type WareId } from '../state/tower.ts';
import type { State } from '../state.ts';
import { ABILITY_TEXTS, costInWords } from './wording.ts';

interface Offer {
  readonly label: string;
  readonly value: string;
  readonly detail: string;
}

/** What the rules would refuse is greyed, and says why when it is chosen. */
function offered(command: Command, ruling: Ruling, offer: Offer): Choice<State> {
  return typeof ruling === 'string'
    ? { ...offer, colour: 'grey', detail: `${offer.detail} ${ruling}`, intent: say(ruling) }
    : { ...offer, intent: play(command) };
}

function wareChoice(state: State, ware: WareId): Choice<State> {
  const { name, description } = WARES[ware];
  const level = isUpgrade(ware) ? ` ${state.upgrades[ware]}/${MOST_LEVELS}` : '';
  const isKept = isUpgrade(ware) || ware === 'slot';
  return offered(['buy', ware], buy(state, ware), {
    label: `${`${name}${level}`.padEnd(14)}${description}`,
    value: `${priceOf(state, ware)}`,
    detail: isKept ? 'You keep it when you fall.' : "It takes a slot, and the slot's key uses it.",
  });
}

function cureChoice(state: State, curse: CurseId): Choice<State> {
  const { name, description } = CURSES[curse];
  return offered(['cure', curse], cure(state, curse), {
    label: `${`Cure ${name}`.padEnd(14)}${description}`,
    value: `${CURE_PRICE}`,
    detail: 'A curse stays until it is cured.',
  });
}

export function shop(state: State): Menu<State> {
  return {
    kind: 'menu',
    title: `Shop: you have ${state.gold} gold, and the fee is ${feeOf(state)}`,
    choices: [
      ...WARE_IDS.map((ware) => wareChoice(state, ware)),
      ...state.curses.map((curse) => cureChoice(state, curse)),
    ],
    reopen: shop,
  };
}

/** Asks before every purchase and cure that the rules would allow. */
export function warning(state: State, [verb, word]: Command): string | undefined {
  const ware = WARE_IDS.find((id) => verb === 'buy' && id === word);
  const curse = CURSE_IDS.find((id) => verb === 'cure' && id === word);
  if (ware && typeof buy(state, ware) !== 'string') {
    return `Buy ${WARES[ware].name} for ${priceOf(state, ware)} of your ${state.gold} gold?`;
  }
  return curse && typeof cure(state, curse) !== 'string'
    ? `Cure ${CURSES[curse].name} for ${CURE_PRICE} of your ${state.gold} gold?`
    : undefined;
}

function entry(label: string, value: string, detail: string): Choice<State> {
  return { label, value, detail, intent: say(`${label}: ${detail}`) };
}

export function sheet(state: State): Menu<State> {
  const { knight, curses, upgrades } = state;
  const abilities = knight.abilities.map((id) =>
    entry(capitalised(id), costInWords(id), ABILITY_TEXTS[id]),
  );
  const burdens = curses.map((id) => entry(CURSES[id].name, 'Curse', `${CURSES[id].description}.`));
  const levels = UPGRADE_IDS.map((id) =>
    entry(WARES[id].name, `${upgrades[id]}/${MOST_LEVELS}`, `${WARES[id].description} a level.`),
  );
  return {
    kind: 'menu',
    title: 'Your knight',
    text: `${knight.maxHp} HP, ${knight.maxMp} MP, and a sword that does ${swordDamageOf(state)} damage.`,
    choices: [
      ...abilities.map((choice) => ({ ...choice, colour: 'cyan' as const })),
      ...burdens.map((choice) => ({ ...choice, colour: 'red' as const })),
      ...levels,
    ],
  };
}
