import { css, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Variation } from '../../../match/record.js';
import { isChance } from '../../../match/step.js';
import { buttons } from '../../chrome/buttons.js';
import type { Branch } from '../../contracts/mode.js';
import type { Page } from '../../contracts/page.js';
import type { Frame } from '../../views/view.js';
import { fieldLook } from '../widgets/field-look.js';
import { wordsIn, type Notebook, type Noted } from './notebook.js';

const ACTIONS_SHOWN = 4;

/** What is noted at one stop of a replay. */
export interface NotesAt {
  notebook: Notebook;
  /** The steps that led here. None at the start. */
  links: readonly Noted[];
  /** The one whose comment the stop has by right: its move's, or none at the start. */
  own?: Noted;
  isEditing: boolean;
  explore(branch: Branch): Promise<void>;
}

function drawComment(comment: string) {
  const words = wordsIn(comment);
  return words
    ? html`<p class="comment" part="comment" dir="auto" .textContent=${words}></p>`
    : nothing;
}

function summaryOf({ comment, log }: Variation, { actionName }: Frame): string {
  const deeds = log.flatMap((entry) =>
    'action' in entry ? actionName(entry.action) : 'chance' in entry ? `${entry.chance}:` : [],
  );
  const shown = deeds.slice(0, ACTIONS_SHOWN).join(', ').replaceAll(':,', ':');
  return deeds.length > ACTIONS_SHOWN ? `${shown}…` : shown || (comment ?? '');
}

export function drawNotes(page: Page, frame: Frame, notes: NotesAt) {
  const { notebook, links, own, isEditing, explore } = notes;
  const { text } = page;
  const open = (link: Noted, variation?: Variation) => () =>
    page.attempt(() => explore(notebook.branch(link, variation, isEditing)));

  // The field keeps what is typed, so it is filled only when it is made.
  const field = (link?: Noted) => {
    const fill = (area: HTMLTextAreaElement) =>
      page.attempt(() => notebook.setComment(link, area.value));
    return keyed(
      link?.step ?? notebook,
      html`<textarea
        class="comment-field"
        part="comment-field"
        dir="auto"
        rows="3"
        aria-label=${text('comment')}
        placeholder=${text('comment')}
        .defaultValue=${notebook.commentOn(link)}
        @input=${({ target }: Event) => fill(target as HTMLTextAreaElement)}
      ></textarea>`,
    );
  };
  const commented = own ? links.filter((link) => link === own || notebook.commentOn(link)) : [own];
  const comments = commented.map((link) =>
    isEditing ? field(link) : drawComment(notebook.commentOn(link)),
  );

  const variations = links.flatMap((link) =>
    notebook.variationsOf(link).map(
      (variation) =>
        html`<button class="variation" part="variation" @click=${open(link, variation)}>
          <span class="spoken">${text('variation')}</span>
          <bdi>${summaryOf(variation, frame)}</bdi>
        </button>`,
    ),
  );
  const additions = links.flatMap((link) => {
    const { actions } = link.step;
    const chosen = actions.filter(({ forced, unlisted }) => !forced && !unlisted);
    const named = chosen.map(({ action }) =>
      isChance(link.step) ? action : frame.actionName(action),
    );
    const label = text('insteadOf', { action: named.join(', ') });
    return isEditing && chosen.length > 0 ? { label, run: open(link) } : [];
  });
  return html`<div class="notes">
    ${comments} ${variations} ${additions.length > 0 ? buttons(additions) : nothing}
  </div>`;
}

export const noteStyles = css`
  /* The board makes room, so that it and the field fit one window. */
  .table:has(.comment-field) {
    --chrome: 400px;
  }
  .notes {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.4em;
  }
  .comment {
    padding: 0.2em 0.5em 0.4em;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .comment.illegal {
    color: var(--danger);
  }
  .comment-field {
    padding: 0.4em 0.5em;
    ${fieldLook}
    resize: vertical;
  }
  .variation {
    position: relative;
    padding: 0 0.7em;
    overflow: hidden;
    font-weight: 500;
    text-align: start;
    text-overflow: ellipsis;
    white-space: nowrap;
    &::before {
      content: '↳ ' / '';
      color: var(--accent);
    }
  }
  .notes .choices {
    justify-content: start;
    margin-block-end: 0.3em;
  }
  .notes .choices button {
    padding: 0 0.7em;
    font-size: 0.93em;
    &::before {
      content: '+ ' / '';
      color: var(--accent);
    }
  }
`;
