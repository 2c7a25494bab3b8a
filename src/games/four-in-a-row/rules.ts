import { Fields } from '../grid/fields.js';
import { InARow } from '../grid/in-a-row.js';

export const COLUMNS = 7;
export const ROWS = 6;
export const RULES = new InARow(['red', 'yellow'], new Fields(COLUMNS, ROWS), 4);
