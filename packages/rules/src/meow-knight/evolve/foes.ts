import { type Evolutions, unchanged } from '../../shared/events.ts';
import { byId, removeById } from '../../shared/lookup.ts';
import type { FoeEvent } from '../events.ts';
import { setMotion } from '../state/body.ts';
import type { Foe } from '../state/foes.ts';
import type { State } from '../state.ts';

function forgetDetails(foe: Foe): void {
  delete foe.target;
  delete foe.launch;
  delete foe.ability;
}

export const FOE_EVOLUTIONS: Evolutions<State, FoeEvent> = {
  foeAppeared(state, { type, ...foe }) {
    state.foes.push({ ...foe, since: state.tick });
    state.nextId = foe.id + 1;
  },
  foeMoved: (state, event) => setMotion(byId(state.foes, event.id), event),
  foeBegan(state, { type, id, ...move }) {
    const foe = byId(state.foes, id);
    forgetDetails(foe);
    Object.assign(foe, move, { since: state.tick });
  },
  foeHurt(state, { id, amount }) {
    const foe = byId(state.foes, id);
    foe.hp -= amount;
    foe.hurtAt = state.tick;
  },
  foeHealed(state, { id, amount }) {
    byId(state.foes, id).hp += amount;
  },
  blowBlocked: unchanged,
  foeDied(state, { id, until }) {
    const foe = byId(state.foes, id);
    forgetDetails(foe);
    Object.assign(foe, { move: 'die', since: state.tick, until });
    state.totals.kills += 1;
  },
  foeVanished: (state, { id }) => removeById(state.foes, id),
};
