<script setup>
import { computed, ref } from 'vue';
import { usePlayground } from './use-playground.js';

const { topic } = defineProps(['topic']);
const editorPlace = ref();
const gamePlace = ref();
const showsCode = ref(true);
const { state, open, restart, reset, share, download, goToProblem } = usePlayground(
  topic,
  editorPlace,
  gamePlace,
);

const fileGroups = computed(() => {
  const paths = Object.keys({ ...state.original?.texts, ...state.original?.binaries });
  const isCode = (path) => path.endsWith('.ts');
  return { Code: paths.filter(isCode), Other: paths.filter((path) => !isCode(path)).sort() };
});
/** The file on show as a URL, if it is not text. */
const binary = computed(() => {
  const base64 = state.original?.binaries[state.file];
  return base64 && `data:application/octet-stream;base64,${base64}`;
});
</script>

<template>
  <div class="playground" :class="{ 'game-only': !showsCode }">
    <div class="bar">
      <select aria-label="File" :value="state.file" @change="open($event.target.value)">
        <optgroup v-for="(paths, label) in fileGroups" :key="label" :label="label">
          <option v-for="path in paths" :key="path" :value="path">
            {{ path }}{{ path in state.edits ? ' (edited)' : '' }}
          </option>
        </optgroup>
      </select>
      <button @click="restart">Restart</button>
      <button :disabled="!Object.keys(state.edits).length" @click="reset">Reset</button>
      <button :disabled="!state.original" @click="share">Share</button>
      <button :disabled="!state.original" @click="download">Download</button>
      <button @click="showsCode = !showsCode">{{ showsCode ? 'Hide code' : 'Show code' }}</button>
      <div class="notice" role="status">
        {{ state.notice }}
        <input
          v-if="state.link"
          aria-label="Link"
          readonly
          :value="state.link"
          @focus="$event.target.select()"
        />
      </div>
    </div>

    <div class="game">
      <div ref="gamePlace" class="fill" />
      <span v-if="state.isLoading" class="badge" role="status">Loading…</span>
      <span v-else-if="!state.hasFocus && !state.problem" class="badge keys">Click to play</span>
      <div v-if="state.problem" class="problem" role="alert">
        <button v-if="state.problem.file" @click="((showsCode = true), $nextTick(goToProblem))">
          {{ state.problem.file }}{{ state.problem.line ? `, line ${state.problem.line}` : '' }}
        </button>
        {{ state.problem.message }}
      </div>
    </div>

    <div v-show="showsCode" class="code">
      <div v-show="!binary" ref="editorPlace" class="fill" />
      <div v-if="binary" class="fill preview">
        <img v-if="/\.(png|jpe?g|gif|webp)$/.test(state.file)" :src="binary" :alt="state.file" />
        <audio v-else-if="/\.(mp3|ogg|wav|m4a)$/.test(state.file)" :src="binary" controls />
        <template v-else>This file is not text. Download the project to change it.</template>
      </div>
    </div>
  </div>
</template>

<style scoped src="./playground.css"></style>
