import { css } from 'lit';

export const scoreboardStyles = css`
  .scoreboard {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.3em 0.8em;
    min-block-size: 3.5em;
    padding: 0 0.3em 0.4em;
  }
  .seat {
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-inline-size: 0;
  }
  .duel {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    .seat:nth-child(2) {
      grid-column: 3;
      flex-direction: row-reverse;
      text-align: end;
    }
    .heading {
      grid-area: 1 / 2;
    }
    .who {
      flex: 1;
    }
    &:has(.score):not(:has(.heading))::after {
      content: '–' / '';
      grid-area: 1 / 2;
      color: var(--muted);
    }
  }
  .swatch {
    flex: none;
    inline-size: 1.6em;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--seat-0);
    box-shadow:
      inset 0 0 0 1px rgb(128 120 110 / 0.75),
      inset 0 -3px 5px rgb(0 0 0 / 0.18);
    forced-color-adjust: none;
    &[data-seat='1'] {
      background: var(--seat-1);
    }
    &[data-seat='2'] {
      background: var(--seat-2);
    }
    &[data-seat='3'] {
      background: var(--seat-3);
    }
    &[data-seat='4'] {
      background: var(--seat-4);
    }
    &[data-seat='5'] {
      background: var(--seat-5);
    }
  }
  .active .swatch {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  .who {
    display: grid;
    min-inline-size: 0;
  }
  .name,
  .note {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .name {
    font-weight: 650;
    unicode-bidi: plaintext;
  }
  .note,
  .heading,
  .news {
    color: var(--muted);
    font-size: 0.84em;
    font-variant-numeric: tabular-nums;
  }
  .note > :not(:last-child)::after {
    content: ' · ';
  }
  .mine .note > :first-child {
    color: var(--accent);
    font-weight: 700;
  }
  .heading {
    text-align: center;
    white-space: pre;
  }
  .score {
    font-size: 1.6em;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }
`;
