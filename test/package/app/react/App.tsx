import 'board-game-element/react';
import { useState } from 'react';

export function App() {
  const [last, setLast] = useState('none');
  return (
    <>
      <board-game
        game="tic-tac-toe"
        level="beginner"
        names={['Ann', 'Bo']}
        onmatch-move={({ detail }) => setLast(`${detail.role} plays ${detail.action}`)}
      />
      <p>Last move: {last}</p>
    </>
  );
}
