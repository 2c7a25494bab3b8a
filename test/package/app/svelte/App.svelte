<script lang="ts">
  import 'board-game-element/svelte';

  let last = $state('none');
</script>

<board-game
  game="tic-tac-toe"
  level="beginner"
  names={['Ann', 'Bo']}
  onmatch-move={({ detail }) => (last = `${detail.role} plays ${detail.action}`)}
></board-game>
<p>Last move: {last}</p>
