// A tournament's results as one page, which works from the disk as well as from a web server.
import type { Result, Standing } from './standings.js';
import { faultsText, standingsTable } from './tables.js';

export const ELEMENT_SCRIPT = 'replays/board-game.js';

export const replayPathOf = ({ number }: Result) => `replays/${number}.js`;

/** `module` is the text of the game's module, if it has one. */
export const replayScript = (record: string, module?: string) =>
  `showReplay(${JSON.stringify({ record, module })}, document.currentScript);\n`;

const escaped = (text: string | number) =>
  String(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

const STYLES = `
  :root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif; }
  body { max-width: 76rem; margin: 0 auto; padding: 0 1rem 2rem; }
  .table { overflow-x: auto; }
  table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
  th, td { padding: 0.4rem 0.6rem; border-bottom: 1px solid #8885; text-align: start; }
  #standings :is(th, td) + * { text-align: end; white-space: nowrap; }
  tr:has([aria-current]) { background: #8883; }
  a { display: inline-block; padding-block: 0.2rem; white-space: nowrap; }
  .matches { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0 2rem; }
  @media (min-width: 60rem) {
    .matches { grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); align-items: start; }
    #replay { position: sticky; top: 0; order: 1; }
  }`;

const SCRIPT = `
  const replay = document.querySelector('#replay');
  const [title, stage] = replay.children;
  const urlOf = (text, type) => URL.createObjectURL(new Blob([text], { type }));
  let wanted;

  function showReplay({ record, module }, script) {
    if (script !== wanted) return;
    const board = document.createElement('board-game');
    if (module) board.setAttribute('module', urlOf(module, 'text/javascript'));
    board.setAttribute('readonly', '');
    board.setAttribute('step', '0');
    board.setAttribute('record', urlOf(record, 'application/json'));
    stage.replaceChildren(board);
    replay.scrollIntoView({ block: 'nearest' });
  }

  function follow() {
    const links = [...document.querySelectorAll('[data-replay]')];
    const link = links.find(({ hash }) => hash === location.hash);
    for (const other of links) other.ariaCurrent = other === link ? 'true' : null;
    if (!link) return;
    title.textContent = link.textContent;
    wanted = Object.assign(document.createElement('script'), { src: link.dataset.replay });
    wanted.onerror = () => (stage.textContent = 'The folder replays must lie beside this page.');
    document.head.append(wanted);
  }

  addEventListener('hashchange', follow);
  follow();`;

function matchRow(result: Result): string {
  const { number, game, seats } = result;
  const link = `<a href="#match-${number}" data-replay="${replayPathOf(result)}">Match ${number}</a>`;
  const goals = seats.map(({ player, role, goal, faults }) => {
    const remark = faultsText(faults);
    return escaped(`${player} as ${role}: ${goal}${remark && ` (${remark})`}`);
  });
  return `<tr><td>${link}<td>${escaped(game)}<td>${goals.join('<br>')}`;
}

export function resultsPage(standings: readonly Standing[], results: readonly Result[]): string {
  const [heading, ...rows] = standingsTable(standings);
  const row = (tag: string, cells: string[]) =>
    `<tr>${cells.map((cell) => `<${tag}>${escaped(cell)}`).join('')}`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Tournament results</title>
<style>${STYLES}
</style>
<main>
<h1>Tournament results</h1>
<div class="table" role="region" aria-label="Standings" tabindex="0"><table id="standings">
${[row('th', heading), ...rows.map((cells) => row('td', cells))].join('\n')}
</table></div>
<div class="matches">
<section id="replay"><h2>Replay</h2><div>Choose a match to step through it.</div></section>
<section><h2>Matches</h2><div class="table"><table>
${[row('th', ['Match', 'Game', 'Goals']), ...results.map(matchRow)].join('\n')}
</table></div></section>
</div>
</main>
<script src="${ELEMENT_SCRIPT}"></script>
<script>${SCRIPT}
</script>
</html>
`;
}
