// Runs in the page before its own script. It adds up the time of every timer, listener and
// animation frame, with the promises that each settles, and keeps the sum for each frame drawn.
(() => {
  /** Promises are settled in turn, so the last of this many comes after the page's own. */
  const PROMISE_DEPTH = 60;
  const page = /** @type {any} */ (globalThis);
  const wrappers = new WeakMap();
  /** @type {number[]} */
  const frames = [];
  let [workMs, startMs, open, hasDrawn] = [0, 0, 0, false];

  /** @param {number} depth */
  function finish(depth) {
    if (depth > 0) {
      Promise.resolve(depth - 1).then(finish);
    } else if (--open === 0) {
      workMs += performance.now() - startMs;
    }
  }

  /** @param {any} work */
  function timed(work) {
    if (typeof work !== 'function') {
      return work;
    }
    /** @this {unknown} @param {unknown[]} given */
    function wrapper(...given) {
      startMs = open++ === 0 ? performance.now() : startMs;
      try {
        return work.apply(this, given);
      } finally {
        finish(PROMISE_DEPTH);
      }
    }
    wrappers.set(work, wrappers.get(work) ?? wrapper);
    return wrappers.get(work);
  }

  /** @param {any} owner @param {string} name @param {(given: any[], self: any) => void} before */
  function intercept(owner, name, before) {
    const original = owner[name];
    owner[name] = function (/** @type {unknown[]} */ ...given) {
      before(given, this);
      return original.apply(this, given);
    };
  }

  const nextFrame = page.requestAnimationFrame.bind(page);
  const { port1, port2 } = new page.MessageChannel();
  // A message comes after all of a frame's callbacks.
  port1.onmessage = () => {
    if (hasDrawn) {
      frames.push(workMs);
      [workMs, hasDrawn] = [0, false];
    }
    nextFrame(() => port2.postMessage(0));
  };
  port2.postMessage(0);

  for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
    intercept(page, name, (given) => given.splice(0, 1, timed(given[0])));
  }
  for (const name of ['addEventListener', 'removeEventListener']) {
    intercept(EventTarget.prototype, name, (given) => given.splice(1, 1, timed(given[1])));
  }
  intercept(page.CanvasRenderingContext2D.prototype, 'drawImage', (_, pen) => {
    hasDrawn ||= pen.canvas.isConnected;
  });
  page.measuredFrames = frames;
})();
