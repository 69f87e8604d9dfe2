// Runs inside the page, as `window.probes`.
export function installProbes() {
  const { shadowRoot: root } = document.querySelector('main .lab > *');
  const tasks = [];
  const tallPictures = new WeakSet(root.querySelectorAll('.banded'));
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });

  /** Resolves once the next frame is laid out and painted, with what that frame shows. */
  async function nextFrame() {
    await new Promise(requestAnimationFrame);
    // A tall picture learns in its first frame which of its marks are on screen.
    const fresh = [...root.querySelectorAll('.banded')].filter((picture) => !tallPictures.has(picture));
    for (const picture of fresh) tallPictures.add(picture);
    const busy = fresh.length > 0 || root.querySelector('.frame[aria-busy="true"]') !== null;
    await scheduler.postTask(() => {}, { priority: 'user-blocking' });
    return { busy, at: performance.now() };
  }

  async function answerTo(start) {
    const first = await nextFrame();
    let last = first;
    while (last.busy) last = await nextFrame();
    const refused = root.querySelector('.stage.stale') !== null;
    return { paint: first.at - start, picture: last.at - start, refused };
  }

  window.probes = {
    /** Leaves in `answer` how long the next event of this type takes to show. */
    expect(type) {
      this.answer = new Promise((resolve) =>
        addEventListener(type, ({ timeStamp }) => resolve(answerTo(timeStamp)), {
          capture: true,
          once: true,
        }),
      );
    },

    set(inputs) {
      Object.assign(root.host, inputs);
      return answerTo(performance.now());
    },

    /** Resolves once the parts that wait for a pause are drawn too. */
    async rest() {
      do await new Promise((resolve) => setTimeout(resolve, 500));
      while (root.querySelector('[aria-busy="true"]'));
    },

    /** Plays from three quarters of the way, where pictures are full, or from the start if there are few steps. */
    async framesPerSecond(duration) {
      const scrubber = root.querySelector('.player input');
      if (!scrubber) return undefined;
      root.querySelector('.picture').scrollIntoView();
      root.host.step = scrubber.max < 12 ? 0 : Math.floor(scrubber.max * 0.75);
      await new Promise((resolve) => setTimeout(resolve, 300));
      root.querySelector('.player .primary').click();
      const start = await new Promise(requestAnimationFrame);
      let [frames, now] = [0, start];
      for (; now - start < duration; frames++) now = await new Promise(requestAnimationFrame);
      root.host.step = scrubber.max;
      return (1000 * frames) / (now - start);
    },

    /** Since the last call. The browser reports only tasks of 50 ms or more. */
    longestTask: () => Math.max(0, ...tasks.splice(0).map(({ duration }) => duration)),
  };
}
