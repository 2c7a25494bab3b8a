<script setup lang="ts">
import 'board-game-element/vue';
import { ref } from 'vue';

const last = ref('none');
</script>

<template>
  <board-game
    game="tic-tac-toe"
    level="beginner"
    :names="['Ann', 'Bo']"
    @match-move="({ detail }) => (last = `${detail.role} plays ${detail.action}`)"
  />
  <p>Last move: {{ last }}</p>
</template>
