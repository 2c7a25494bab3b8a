/**
 * The start of a script for the page. It loads a file of these parts into a new `board`, and leaves
 * its `size`, the `time` until it was drawn, and the longest `task` meanwhile.
 */
export const timedLoad = (attributes: string, parts: string): string => `
  await import('./board-game.js');
  document.body.innerHTML = '<board-game readonly pace="0" ${attributes}></board-game>';
  const board = document.body.firstChild;
  await board.ready;
  const file = new Blob(${parts});
  const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  await drawn();
  let longest = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: 'longtask' });
  const began = performance.now();
  await board.load(file);
  await drawn();
  const time = performance.now() - began;
  await drawn();
  const [size, task] = [file.size, longest];`;
