export { manageMatch } from './net/ggp/manager.js';
export { ggpPlayer } from './net/ggp/remote-player.js';
export { startPlayerServer } from './net/ggp/server.js';
export { playTournament } from './net/ggp/tournament/tournament.js';
export { joinRoom } from './net/rooms/node-client.js';
export { startRoomServer } from './net/rooms/server/server.js';

export type { PlayerSource } from './net/ggp/engagement.js';
export type { Entrant, ManagedMatch, ManagerOptions, RecordedFault } from './net/ggp/manager.js';
export type { GgpPlayerOptions } from './net/ggp/remote-player.js';
export type { PlayerServer, PlayerServerOptions } from './net/ggp/server.js';
export type { Result, Standing } from './net/ggp/tournament/standings.js';
export type { TournamentOptions } from './net/ggp/tournament/tournament.js';
export type { RoomStatus, Terms } from './net/rooms/protocol.js';
export type { JoinOptions, RoomTable } from './net/rooms/room-table.js';
export type { RoomServer, RoomServerOptions } from './net/rooms/server/server.js';
