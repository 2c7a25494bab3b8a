import { standingEvents } from '../../src/match/events.js';

const ENDS = { drop: 'drop', resign: 'resign' };

/** A backgammon match in the terms of the reference data, from its events alone. */
export function summaryOf(match) {
  const games = [];
  let crawford = false;
  for (const event of standingEvents(match.events)) {
    const game = games.at(-1);
    if (event.type === 'start') {
      games.push({ scoreBefore: Object.values(event.score), crawford, rolls: 0, doubles: 0 });
    } else if (event.type === 'roll') game.rolls++;
    // GNU Backgammon records an illegal play as a change of position, and not as a roll.
    else if (event.type === 'move' && event.illegal) game.rolls--;
    else if (event.type === 'double') game.doubles++;
    else if (event.type === 'win') {
      const winner = match.roles.indexOf(event.role);
      Object.assign(game, { winner, points: event.points, end: ENDS[event.reason] ?? 'bearoff' });
    }
    crawford = event.type === 'crawford';
  }
  return {
    players: [match.names.white, match.names.black],
    matchLength: match.state.matchLength,
    finalScore: match.state.score,
    games: games.filter((game) => game.end),
  };
}
