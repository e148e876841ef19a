// Runs in a page. The speakers play into an offline context, whose samples a test can measure.
import { Speakers } from '../../packages/web/src/sound/speakers.ts';

const RATE = 44_100;
const STEP_SECONDS = 0.1;

const realTimeout = globalThis.setTimeout;
const timers = new Map();
let lastTimer = 0;
globalThis.setTimeout = (work) => {
  lastTimer += 1;
  timers.set(lastTimer, work);
  return lastTimer;
};
globalThis.clearTimeout = (id) => timers.delete(id);

async function fireTimers() {
  const due = [...timers.values()];
  timers.clear();
  for (const work of due) {
    work();
  }
  for (let turn = 0; turn < 20; turn += 1) {
    await undefined;
  }
}

/**
 * `cues` are `[seconds, method, ...arguments]`, to call on the speakers; the method `hide` hides or
 * shows the tab. The speakers' timers fire on every step of the context's own time.
 */
async function record({ seconds, volumes, cues }) {
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  const pauseAt = context.suspend.bind(context);
  const goOn = context.resume.bind(context);
  const states = [];
  context.suspend = async () => states.push('suspended');
  context.resume = async () => states.push('running');
  globalThis.AudioContext = new Proxy(Object, { construct: () => context });

  const starts = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (time = context.currentTime) {
    starts.push({ time, rate: this.playbackRate.value, isNote: this.loop });
    start.call(this, time);
  };

  const speakers = Object.assign(new Speakers(), {
    hide(value) {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    },
  });
  speakers.setVolumes(volumes);
  speakers.wake();
  await new Promise(realTimeout);
  for (let slice = 0; slice < 1000 && timers.size > 0; slice += 1) {
    await fireTimers();
  }
  for (let step = 0; step < Math.floor(seconds / STEP_SECONDS); step += 1) {
    pauseAt(step * STEP_SECONDS).then(async () => {
      const due = cues.filter(([time]) => Math.round(time / STEP_SECONDS) === step);
      for (const [, method, ...given] of due) {
        speakers[method](...given);
      }
      await fireTimers();
      await goOn();
    });
  }
  const sound = await context.startRendering();
  const channels = await Promise.all([0, 1].map((side) => asDataUrl(sound.getChannelData(side))));
  return { channels, starts, states, timers: timers.size };
}

function asDataUrl(samples) {
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([samples]));
  return new Promise((resolve) => reader.addEventListener('load', () => resolve(reader.result)));
}

globalThis.record = record;
