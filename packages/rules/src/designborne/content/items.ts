import type { ItemKind } from '../state.ts';

/** What the traveller may do in place of a fair deal. */
export type Twist =
  | { readonly deal: 'surcharge' | 'discount' | 'bonus'; percent: number; price: number }
  /** `takes` is how many runes a swindled seller also loses. */
  | { readonly deal: 'swindle'; percent: number; takes?: number };

export interface Offer {
  readonly price: number;
  readonly twist?: Twist;
}

export interface ItemType {
  readonly name: string;
  readonly glyph: string;
  /** Taken, dropped and used all at once. */
  readonly isHeap?: boolean;
  /** What using it does. Percentages are of the maximum. */
  readonly use?: {
    readonly hpPercent?: number;
    readonly staminaPercent?: number;
    readonly maxHp?: number;
    readonly banks?: boolean;
  };
  /** What the player pays for it. */
  readonly buy?: Offer;
  /** What the player is paid for it. */
  readonly sell?: Offer;
}

export const ITEMS: Readonly<Record<ItemKind, ItemType>> = {
  broadsword: {
    name: 'Broadsword',
    glyph: '1',
    buy: { price: 250, twist: { deal: 'swindle', percent: 5 } },
    sell: { price: 100 },
  },
  knife: {
    name: 'Great Knife',
    glyph: '>',
    buy: { price: 300, twist: { deal: 'surcharge', percent: 5, price: 900 } },
    sell: { price: 175, twist: { deal: 'swindle', percent: 10, takes: 175 } },
  },
  hammer: { name: 'Giant Hammer', glyph: 'P', sell: { price: 250 } },
  vial: {
    name: 'Healing Vial',
    glyph: 'a',
    use: { hpPercent: 10 },
    buy: { price: 100, twist: { deal: 'surcharge', percent: 25, price: 150 } },
    sell: { price: 35, twist: { deal: 'bonus', percent: 10, price: 70 } },
  },
  flask: {
    name: 'Refreshing Flask',
    glyph: 'u',
    use: { staminaPercent: 20 },
    buy: { price: 75, twist: { deal: 'discount', percent: 10, price: 60 } },
    sell: { price: 25, twist: { deal: 'swindle', percent: 50 } },
  },
  bloodberry: { name: 'Bloodberry', glyph: '*', use: { maxHp: 5 }, sell: { price: 10 } },
  key: { name: 'Old Key', glyph: '-' },
  runes: { name: 'Runes', glyph: '$', isHeap: true, use: { banks: true } },
};

export const PUDDLE = { hp: 1, staminaPercent: 1 } as const;
