// The compiler emits only modules. The files that they reach by URL must lie beside them.
import { cpSync } from 'node:fs';

cpSync('src', 'dist/modules', { recursive: true, filter: (path) => !path.endsWith('.ts') });
