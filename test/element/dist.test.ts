// The built bundle, as a page gets it: `npm run build` comes first.
import { expect } from 'chai';

const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'";
const SCRIPT = '<script type="module" src="/dist/board-game.js"></script>';

async function page(markup, policy = POLICY) {
  const frame = Object.assign(document.createElement('iframe'), { width: 600, height: 700 });
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  frame.srcdoc = `<!doctype html>${meta}${markup}`;
  document.body.replaceChildren(frame);
  await new Promise((resolve) => frame.addEventListener('load', resolve));
  const inner = frame.contentWindow;
  const violations = [];
  inner.addEventListener('securitypolicyviolation', (event) =>
    violations.push(event.violatedDirective),
  );
  await inner.customElements.whenDefined('board-game');
  return { inner, violations, board: inner.document.querySelector('board-game') };
}

async function gzipped(urls) {
  const sizes = urls.map(async (url) => {
    const stream = (await fetch(url)).body.pipeThrough(new CompressionStream('gzip'));
    return (await new Response(stream).arrayBuffer()).byteLength;
  });
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size);
}

const fetched = (inner) => inner.performance.getEntriesByType('resource').map(({ name }) => name);
const ended = (board) =>
  new Promise((resolve) => board.addEventListener('match-end', ({ detail }) => resolve(detail)));

describe('the built bundle', () => {
  after(() => document.body.replaceChildren());

  it('plays a game against its engine under a strict policy, even when loaded twice', async () => {
    const twice = SCRIPT + SCRIPT.replace('.js', '.js?again');
    const { board, violations } = await page(
      `${twice}<board-game players="computer:beginner legal" seed="1" pace="0"></board-game>`,
    );
    const errors = [];
    board.addEventListener('match-error', ({ detail }) => errors.push(detail.message));
    await ended(board);
    expect(await board.save('mat')).to.contain('Wins');
    expect([errors, violations]).to.eql([[], []]);
  });

  it('draws and plays where Trusted Types are required', async () => {
    const { board } = await page(
      `${SCRIPT}<board-game players="human human" pace="0"></board-game>`,
      `${POLICY}; require-trusted-types-for 'script'`,
    );
    await board.ready;
    await board.act((await board.hint())[0].action);
    expect(board.match.events.some(({ type }) => type === 'move')).to.equal(true);
  });

  it('takes at most 25 KB before a game is chosen, and 60 KB to a playable backgammon board', async () => {
    const idle = await page(SCRIPT);
    expect(await gzipped(fetched(idle.inner))).to.be.at.most(25_000);
    const { inner, board } = await page(
      `${SCRIPT}<board-game players="human human" pace="0"></board-game>`,
    );
    await board.ready;
    expect(fetched(inner).length).to.be.above(2);
    expect(await gzipped(fetched(inner))).to.be.at.most(60_000);
  });
});
