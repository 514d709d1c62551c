<script setup lang="ts">
import type { TacoGameElement } from 'taco-game';
import 'taco-game/vue';
import { ref, useTemplateRef } from 'vue';

const game = useTemplateRef<TacoGameElement>('game');
const outcome = ref('');
</script>

<template>
  <taco-game ref="game" class="wide" scene="maze" level="P.oG" :seed="1" speed="2" won-text="Home!" :inspect="!outcome" @taco-end="outcome = $event.detail.outcome">
    No game
  </taco-game>
  <button id="walk" @click="game?.step(100, ['right'])">Walk</button>
  <output>{{ outcome }}</output>

  <template v-if="false">
    <!-- @vue-expect-error there is no such attribute -->
    <taco-game :sped="2" />
    <!-- @vue-expect-error a scene is named by text -->
    <taco-game :scene="3" />
    <!-- @vue-expect-error a hit has no score -->
    <taco-game @taco-hit="$event.detail.score" />
  </template>
</template>
