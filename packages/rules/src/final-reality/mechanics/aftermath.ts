import { percentOf } from '../../shared/numbers.ts';
import { ENEMIES } from '../content/enemies.ts';
import { REST_PERCENT } from '../content/quests.ts';
import type { Step } from '../events.ts';
import { livingEnemies, livingHeroes } from '../queries.ts';
import { WEAPON_IDS } from '../state.ts';
import { canWield } from './equipment.ts';
import { healingOf } from './magic.ts';

function rest(step: Step): void {
  step.emit({ type: 'restBegan' });
  for (const hero of livingHeroes(step.state)) {
    const hp = healingOf(hero, REST_PERCENT);
    const mana = Math.min(hero.maxMana - hero.mana, percentOf(hero.maxMana, REST_PERCENT));
    if (hp > 0) {
      step.emit({ type: 'healed', target: hero.id, amount: hp, cause: 'rest' });
    }
    if (mana > 0) {
      step.emit({ type: 'manaRestored', hero: hero.id, amount: mana });
    }
  }
}

/** A weapon that the party has never had: one that a survivor can use, while there is one. */
function findLoot(step: Step): void {
  const { acquired, battlesWon } = step.state;
  const heroes = livingHeroes(step.state);
  const unseen = WEAPON_IDS.filter((weapon) => !acquired.includes(weapon));
  const usable = unseen.filter((weapon) => heroes.some((hero) => canWield(hero.class, weapon)));
  const hoard = usable.length > 0 ? usable : unseen;
  if (hoard.length > 0) {
    step.emit({ type: 'lootFound', weapon: step.pick('loot', battlesWon, hoard) });
  }
}

function winBattle(step: Step): void {
  step.emit({ type: 'battleWon', battle: step.state.battlesWon + 1 });
  if (step.state.battlesWon >= step.state.battles) {
    step.emit({ type: 'questWon' });
    return;
  }
  rest(step);
  findLoot(step);
}

/** Ends the battle if one side has fallen, and says whether it did. */
export function settleBattle(step: Step): boolean {
  const [strongest] = livingEnemies(step.state).toSorted(
    (left, right) => ENEMIES[right.kind].threat - ENEMIES[left.kind].threat,
  );
  if (!strongest) {
    winBattle(step);
  } else if (livingHeroes(step.state).length === 0) {
    step.emit({ type: 'partyFell', beatenBy: strongest.kind });
  }
  return step.state.phase !== 'fighting';
}
