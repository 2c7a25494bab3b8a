import { Fields } from '../grid/fields.js';
import { InARow } from '../grid/in-a-row.js';

export const FIELDS = new Fields(15);
export const RULES = new InARow(['black', 'white'], FIELDS, 5);
