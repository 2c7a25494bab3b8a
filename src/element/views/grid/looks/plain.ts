import { css } from 'lit';

export default css`
  .grid.plain .disc:is([data-seat='2'], [data-seat='3']) {
    border-radius: 26%;
  }
  .grid.plain .disc:is([data-seat='4'], [data-seat='5']) {
    border-radius: 50% 50% 14% 14%;
  }
  .table:has(.plain) .swatch:is([data-seat='2'], [data-seat='3']) {
    border-radius: 22%;
  }
`;
