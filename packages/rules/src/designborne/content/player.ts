import type { Skill } from '../events.ts';
import type { ItemKind, WeaponKind } from '../state.ts';

export const PLAYER = { hp: 150, stamina: 200, staminaPercentPerTurn: 1 } as const;

export interface Weapon {
  readonly damage: number;
  readonly hitPercent: number;
}

export const WEAPONS: Readonly<Record<WeaponKind, Weapon>> = {
  hands: { damage: 15, hitPercent: 80 },
  broadsword: { damage: 110, hitPercent: 80 },
  knife: { damage: 75, hitPercent: 70 },
  hammer: { damage: 160, hitPercent: 90 },
};

export interface SkillType {
  readonly name: string;
  readonly weapon: WeaponKind & ItemKind;
  /** Of maximum stamina. */
  readonly costPercent: number;
}

export const SKILLS: Readonly<Record<Skill, SkillType>> = {
  focus: { name: 'Focus', weapon: 'broadsword', costPercent: 20 },
  stab: { name: 'Stab and Step', weapon: 'knife', costPercent: 25 },
  slam: { name: 'Great Slam', weapon: 'hammer', costPercent: 5 },
};

export const FOCUS = { turns: 5, bonusPercent: 10, hitPercent: 90 } as const;

export const SPLASH_PERCENT = 50;
