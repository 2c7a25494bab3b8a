export { manageMatch } from './net/ggp/manager.js';
export { ggpPlayer } from './net/ggp/remote-player.js';
export { startPlayerServer } from './net/ggp/server.js';
export { playTournament } from './net/ggp/tournament/tournament.js';

export type { PlayerSource } from './net/ggp/engagement.js';
export type { Entrant, ManagedMatch, ManagerOptions, RecordedFault } from './net/ggp/manager.js';
export type { GgpPlayerOptions } from './net/ggp/remote-player.js';
export type { PlayerServer, PlayerServerOptions } from './net/ggp/server.js';
export type { Result, Standing } from './net/ggp/tournament/standings.js';
export type { TournamentOptions } from './net/ggp/tournament/tournament.js';
