import { NamedFields } from '../grid/named-fields.js';
import { InARow } from '../grid/in-a-row.js';

export const FIELDS = new NamedFields(15);
export const RULES = new InARow(['black', 'white'], FIELDS, 5);
