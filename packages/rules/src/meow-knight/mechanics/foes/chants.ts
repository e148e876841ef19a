// What the Meow Knight casts: fireball, quake, ward and mend, and its call for help.
import { ABILITIES } from '../../content/abilities.ts';
import { MEOW_KNIGHT } from '../../content/boss-moves.ts';
import type { Step } from '../../events.ts';
import { ENEMY_KINDS, type Foe } from '../../state/foes.ts';
import { grown, middleX, middleY, times } from '../../state/space.ts';
import {
  type Action,
  begin,
  byTemper,
  confront,
  isAlone,
  isFierce,
  wasHurtInMove,
} from './behaviour.ts';
import { blastTarget, fire } from './firing.ts';
import { gapBetween, isLevelWithKnight } from './places.ts';
import { spawnMinions } from './spawn.ts';

const { chantTicks, throwTicks, summon } = MEOW_KNIGHT;

type Chant = keyof typeof chantTicks;

export function rest(step: Step, foe: Foe): void {
  begin(step, foe, 'rest', byTemper(foe, MEOW_KNIGHT.restTicks));
}

export function healFoe(step: Step, { id, hp, maxHp }: Foe, cause: 'mend' | 'leech'): void {
  if (hp < maxHp) {
    step.emit({ type: 'foeHealed', id, amount: Math.min(ABILITIES[cause].hp, maxHp - hp), cause });
  }
}

const EFFECTS: Readonly<Record<Chant, Action>> = {
  fireball(step, foe) {
    const vx = times(MEOW_KNIGHT.fireballSpeed, foe.facing);
    begin(step, foe, 'throw', throwTicks, { ability: 'fireball' });
    fire(step, foe, { kind: 'fireball', x: middleX(foe), y: middleY(foe), vx, vy: 0 });
  },
  quake(step, foe) {
    blastTarget(step, foe);
    begin(step, foe, 'throw', throwTicks, { ability: 'quake' });
  },
  ward: (step, foe) => begin(step, foe, 'shield', MEOW_KNIGHT.wardTicks, { ability: 'ward' }),
  /** Any blow during the chant spoils it. */
  mend(step, foe) {
    if (!wasHurtInMove(foe)) {
      healFoe(step, foe, 'mend');
    }
    rest(step, foe);
  },
  summon(step, foe) {
    const kinds = Array.from({ length: byTemper(foe, summon.minions) }, () =>
      step.pick('minion', foe.subject, ENEMY_KINDS),
    );
    begin(step, foe, 'summon', summon.ticks);
    spawnMinions(step, foe, kinds, summon.spacing);
  },
};

function chant(spell: Chant): Action {
  return (step, foe) =>
    confront(step, foe, 'chant', chantTicks[spell], {
      ...(spell !== 'summon' && { ability: spell }),
      ...(spell === 'quake' && { target: grown(foe, ABILITIES.quake.radius) }),
    });
}

/** The chants that would be of some use now. */
export function chantsFor(step: Step, foe: Foe): Action[] {
  const isUseful: Record<Chant, boolean> = {
    fireball: isLevelWithKnight(step.state, foe),
    quake: gapBetween(foe, step.state.knight) < ABILITIES.quake.radius,
    ward: true,
    summon: isAlone(step, foe),
    mend: isFierce(foe),
  };
  return (Object.keys(isUseful) as Chant[]).filter((spell) => isUseful[spell]).map(chant);
}

export function finishChant(step: Step, foe: Foe): void {
  EFFECTS[(foe.ability ?? 'summon') as Chant](step, foe);
}
