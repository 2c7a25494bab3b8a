import { css } from 'lit';

/** The declarations that every text field and menu of an addon has. */
export const fieldLook = css`
  min-block-size: 44px;
  border: 1px solid var(--line);
  border-radius: calc(var(--radius) * 0.5);
  background: var(--surface);
  color: var(--text);
  font: inherit;
  /* An iPhone zooms in on anything smaller. */
  font-size: 16px;
`;
