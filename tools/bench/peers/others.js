// Each takes a game and a run, and gives the function that plays it and returns the last state.
import { createRequire } from 'node:module';
import { getInMemoryEventStore } from '@event-driven-io/emmett';
import { configureStore, createSlice } from '@reduxjs/toolkit';
import { Client } from 'boardgame.io/dist/cjs/client.js';
import {
  CreateGameReducer,
  InitializeGame,
  ProcessGameConfig,
} from 'boardgame.io/dist/cjs/internal.js';
import { copierFor, rulesFor } from './rules.js';

/** From the immer that makes boardgame.io's drafts. */
const { original } = createRequire(import.meta.resolve('boardgame.io'))('immer');

/** Emmett's store copies a stream to append to it, so a new one is begun this often. */
const STEPS_A_STREAM = 100;

function withDrafts(game, run) {
  const play = rulesFor(game, run);
  return ({ G }, key, command) => {
    play(G, key, command);
  };
}

function withNewStates(game, run) {
  const [play, copy] = [rulesFor(game, run), copierFor(game)];
  return ({ G }, key, command) => {
    const next = copy(original(G));
    play(next, key, command);
    return next;
  };
}

const rawReducer = (moveFor) => (game, run) => {
  const moves = { play: moveFor(game, run) };
  const config = ProcessGameConfig({ setup: () => run.start, moves, disableUndo: true });
  const reducer = CreateGameReducer({ game: config });
  let state = InitializeGame({ game: config, numPlayers: 1 });
  return () => {
    for (const [index, command] of run.commands.entries()) {
      const payload = { type: 'play', args: [index + 1, command], playerID: '0' };
      state = reducer(state, { type: 'MAKE_MOVE', payload });
    }
    return state.G;
  };
};

function client(game, run) {
  const config = { setup: () => run.start, moves: { play: withDrafts(game, run) } };
  const player = Client({ game: config, numPlayers: 1, debug: false });
  player.start();
  return () => {
    for (const [index, command] of run.commands.entries()) {
      player.moves.play(index + 1, command);
    }
    return player.getState().G;
  };
}

function reduxToolkit(game, run) {
  const play = rulesFor(game, run);
  const { reducer, actions } = createSlice({
    name: 'game',
    initialState: run.start,
    reducers: {
      play(state, { payload }) {
        play(state, ...payload);
      },
    },
  });
  const store = configureStore({ reducer });
  return () => {
    for (const [index, command] of run.commands.entries()) {
      store.dispatch(actions.play([index + 1, command]));
    }
    return store.getState();
  };
}

/** It keeps its state between commands, where Emmett's own handler would fold the stream each time. */
function emmett(game, run) {
  const [play, store] = [rulesFor(game, run), getInMemoryEventStore()];
  return async () => {
    for (const [index, command] of run.commands.entries()) {
      const events = play(run.start, index + 1, command).map((data) => ({ type: data.type, data }));
      await store.appendToStream(`run-${Math.floor(index / STEPS_A_STREAM)}`, events);
    }
    return run.start;
  };
}

export const OTHERS = {
  'boardgame.io, new states': rawReducer(withNewStates),
  'boardgame.io, drafts': rawReducer(withDrafts),
  'boardgame.io, client': client,
  'Redux Toolkit': reduxToolkit,
  Emmett: emmett,
};
