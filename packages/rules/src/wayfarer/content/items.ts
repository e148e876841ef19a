import type { ActiveKind, ItemKind, PassiveKind, StatusKind } from '../state/kinds.ts';
import { type Action, active, type ItemRow, passive, type Shape } from './item-rows.ts';

const shot = (shape: Shape, range: number): Partial<Action> => ({ shape, range, ranged: true });

function causing(status: StatusKind, turns: number): Partial<Action> {
  return { inflicts: { status, turns } };
}

// biome-ignore format: a table reads best with one row to two lines
const ACTIVES: Readonly<Record<ActiveKind, ItemRow>> = {
  sword: active('Sword', 'common', ')', 'A plain, sure blade.',
    { damage: 8 }),
  dagger: active('Venom Dagger', 'common', ')', 'Slips past armour, and poisons.',
    { damage: 5, ignoresArmour: true, ...causing('poisoned', 4) }),
  staff: active('Staff', 'common', ')', 'Knocks a foe back, which breaks off a heavy attack.',
    { damage: 7, cooldown: 3, push: 2 }),
  spear: active('Spear', 'uncommon', ')', 'Runs through two cells in a line.',
    { shape: 'line', range: 2, damage: 8 }),
  flamebrand: active('Flamebrand', 'legendary', ')', 'A blade of fire, which lights oil.',
    { damage: 12, element: 'fire', ...causing('burning', 2) }),
  maul: active('Maul', 'uncommon', ')', 'Stuns, which breaks off a heavy attack.',
    { shape: 'cross', damage: 12, cooldown: 6, ...causing('stunned', 2), warning: 1 }),
  whirlaxe: active('Whirling Axe', 'rare', ')', 'Cuts all who stand around you.',
    { shape: 'ring', damage: 15, cooldown: 4, warning: 1 }),
  lance: active('Lance', 'rare', ')', 'Strikes all in a line, and you charge along it.',
    { shape: 'line', range: 4, damage: 14, cooldown: 5, charges: true, warning: 1 }),
  sling: active('Sling', 'common', '}', 'Light, and soon ready again.',
    { ...shot('single', 5), damage: 5, cooldown: 1 }),
  bow: active('Longbow', 'common', '}', 'Best begun on a foe that has not seen you.',
    { ...shot('single', 6), damage: 8, cooldown: 1 }),
  crossbow: active('Crossbow', 'rare', '}', 'Its bolt pierces armour and all in a line.',
    { ...shot('line', 6), damage: 14, cooldown: 5, ignoresArmour: true, warning: 1 }),
  net: active('Net', 'common', '(', 'Slows a foe, for you to shoot or to flee.',
    { ...shot('single', 4), damage: 2, cooldown: 7, ...causing('slowed', 6) }),
  hook: active('Grappling Hook', 'uncommon', '(', 'Drags an archer or a caster to your blade.',
    { shape: 'single', range: 5, damage: 5, cooldown: 6, push: -4, ...causing('slowed', 3) }),
  oil: active('Oil Flask', 'common', '!', 'Slick foes take double from fire, and burn.',
    { ...shot('burst', 5), cooldown: 6, ...causing('oiled', 8) }),
  waterskin: active('Tide Flask', 'common', '!', 'Soaks foes, for lightning or frost.',
    { ...shot('burst', 5), damage: 2, cooldown: 6, ...causing('wet', 8) }),
  firewand: active('Fire Wand', 'common', '/', 'Sets a foe alight.',
    { ...shot('single', 5), damage: 6, element: 'fire', cooldown: 2, ...causing('burning', 2) }),
  sparkrod: active('Spark Rod', 'uncommon', '/', 'Lightning through all in a line.',
    { ...shot('line', 5), damage: 7, element: 'lightning', cooldown: 2, warning: 1 }),
  frostwand: active('Frost Wand', 'uncommon', '/', 'Slows a foe, and freezes a wet one.',
    { ...shot('single', 5), damage: 7, element: 'frost', cooldown: 3, ...causing('slowed', 3) }),
  blightpot: active('Blight Pot', 'uncommon', '!', 'A cloud of lasting poison.',
    { ...shot('cross', 5), damage: 6, element: 'poison', cooldown: 6, ...causing('poisoned', 8), warning: 1 }),
  meteor: active('Meteor Orb', 'legendary', '*', 'Fire from the sky on nine cells.',
    { ...shot('burst', 6), damage: 16, element: 'fire', cooldown: 8, ...causing('burning', 3), warning: 2 }),
  blizzard: active('Blizzard Orb', 'legendary', '*', 'Frost that slows all on nine cells.',
    { ...shot('burst', 6), damage: 14, element: 'frost', cooldown: 8, ...causing('slowed', 4), warning: 2 }),
  thunderhorn: active('Thunder Horn', 'rare', '(', 'Shocks all around you, and hurls them back.',
    { shape: 'ring', damage: 11, element: 'lightning', cooldown: 6, push: 2, warning: 1 }),
  salve: active('Salve', 'common', '!', 'Heals in the thick of a fight, but closes no wound.',
    { shape: 'self', range: 0, heal: 12, cooldown: 14 }),
  buckler: active('Buckler', 'uncommon', '[', 'Raise it when you cannot step aside.',
    { shape: 'self', range: 0, cooldown: 10, ...causing('shielded', 4) }),
  blinkstone: active('Blinkstone', 'rare', '*', 'Takes you to a cell that you can see.',
    { shape: 'leap', range: 5, cooldown: 9 }),
};

// biome-ignore format: a table reads best with one row to two lines
const PASSIVES: Readonly<Record<PassiveKind, ItemRow>> = {
  leather: passive('Leather Coat', 'common', '[', 'A little armour, at no cost.',
    { armour: 1 }),
  mail: passive('Chain Mail', 'uncommon', '[', 'Good against blades. It spoils your aim and draws lightning.',
    { armour: 2, ranged: -30, resistLightning: -30 }),
  plate: passive('Plate Armour', 'rare', '[', 'For standing toe to toe, and nothing else.',
    { armour: 3, ranged: -50, resistLightning: -50, stealth: -1 }),
  cloak: passive('Shadow Cloak', 'uncommon', '[', 'Foes notice you later. It burns well.',
    { stealth: 2, resistFire: -25 }),
  quiver: passive('Hawk Quiver', 'uncommon', '"', 'Better from afar, and worse up close.',
    { ranged: 40, melee: -40, armour: -1 }),
  fang: passive('Wolf Fang', 'common', '"', 'Better up close, and worse from afar.',
    { melee: 25, ranged: -30 }),
  snarecharm: passive('Snare Charm', 'uncommon', '"', 'Preys on the slowed and the poisoned.',
    { versusSlowed: 40, versusPoisoned: 25 }),
  brandmark: passive('Brand Mark', 'rare', '"', 'Every blow bites deeper into what burns.',
    { versusBurning: 50, resistFrost: -20 }),
  emberring: passive('Ember Ring', 'uncommon', '=', 'Feeds fire, and starves the other elements.',
    { fire: 40, frost: -50, lightning: -50 }),
  stormring: passive('Storm Ring', 'uncommon', '=', 'Feeds lightning, and starves the other elements.',
    { lightning: 40, fire: -50, frost: -50 }),
  rimering: passive('Rime Ring', 'uncommon', '=', 'Feeds frost, and starves the other elements.',
    { frost: 50, fire: -50, lightning: -50 }),
  fireward: passive('Fire Ward', 'uncommon', '"', 'Keeps fire out, and lets frost in.',
    { resistFire: 50, resistFrost: -50 }),
  frostward: passive('Frost Ward', 'uncommon', '"', 'Keeps frost out, and lets fire in.',
    { resistFrost: 50, resistFire: -50 }),
  stormward: passive('Storm Ward', 'uncommon', '"', 'Keeps lightning and poison out, and lets blades in.',
    { resistLightning: 50, resistPoison: 50, armour: -1 }),
  waders: passive('Marsh Boots', 'common', '[', 'No ground slows you.',
    { surefoot: 1 }),
  spyglass: passive('Spyglass', 'rare', '(', 'See farther, and find the weak spot.',
    { sight: 1, critical: 20 }),
  thornmail: passive('Thorn Mantle', 'legendary', '[', 'Hurts whoever strikes you up close. It burns well.',
    { armour: 1, thorns: 4, resistFire: -30 }),
  leechstone: passive('Leechstone', 'rare', '*', 'Your melee blows heal you, and poison hurts you more.',
    { leech: 15, resistPoison: -50 }),
  hourglass: passive('Hourglass', 'legendary', '(', 'Items are ready sooner, and weapons hurt you more.',
    { haste: 34, resistPhysical: -20 }),
};

export const ITEMS: Readonly<Record<ItemKind, ItemRow>> = { ...ACTIVES, ...PASSIVES };

/** Each rank adds this much to an item's damage, healing and benefits. Drawbacks stay the same. */
export const RANK_PERCENT = 20;
export const HIGHEST_RANK = 3;
