import { html, nothing, render } from 'lit';
import '../../src/index.js';
import { BUILT_IN, MODULES, RULESHEETS, type DemoGame } from '../catalogue.js';
import { find } from '../controls.js';

function card({ id, title, blurb, source }: DemoGame) {
  const { game, src, module } = source as Record<string, string | undefined>;
  return html`<article>
    <header>
      <h3>${title}</h3>
      <p>${blurb}</p>
    </header>
    <board-game
      game=${game ?? nothing}
      src=${src ?? nothing}
      module=${module ?? nothing}
      match-length=${game === 'backgammon' ? 3 : nothing}
      level="advanced"
    ></board-game>
    <footer>
      <a href="configure.html?game=${id}" aria-label="Get the HTML for ${title}">Get the HTML</a>
      ${src && html`<a href="playground.html?example=${id}" aria-label="Edit the rules of ${title}">Edit the rules</a>`}
      ${module && html`<a href=${module} aria-label="Read the source of ${title}">Read the source</a>`}
    </footer>
  </article>`;
}

const SHELVES = { builtIn: BUILT_IN, rulesheets: RULESHEETS, modules: MODULES };
for (const [name, games] of Object.entries(SHELVES)) {
  render(games.map(card), find(`[data-shelf="${name}"]`));
}
