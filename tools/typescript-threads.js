// For `node --import=`: lets the sources start worker threads, which `tsx` alone does not.
import { register } from 'tsx/esm/api';

register();
