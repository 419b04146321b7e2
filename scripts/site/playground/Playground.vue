<script setup>
import { computed, onUnmounted, ref } from 'vue';
import { usePlayground } from './use-playground.js';

const { topic } = defineProps(['topic']);
const editorPlace = ref();
const gamePlace = ref();
const showsCode = ref(true);
const { state, open, restart, reset, undo, leaveLink, share, download, goToProblem } =
  usePlayground(topic, editorPlace, gamePlace);

const fileGroups = computed(() => {
  const paths = Object.keys({ ...state.original?.texts, ...state.original?.binaries });
  const isCode = (path) => path.endsWith('.ts');
  const groups = {
    Code: paths.filter(isCode),
    Other: paths.filter((path) => !isCode(path)).sort(),
    'No longer in this example': Object.keys(state.edits).filter((path) => !paths.includes(path)),
  };
  return Object.entries(groups).filter(([, members]) => members.length);
});
/** The file on show as a URL, if it is not text. */
const binary = computed(() => {
  const base64 = state.original?.binaries[state.file];
  return base64 && `data:application/octet-stream;base64,${base64}`;
});

/** A phone's keyboard pushes the top of the page out of sight. */
const topInSight = ref(0);
const noteTop = () => (topInSight.value = visualViewport.offsetTop);
visualViewport.addEventListener('scroll', noteTop);
onUnmounted(() => visualViewport.removeEventListener('scroll', noteTop));
</script>

<template>
  <div class="playground" :class="{ 'game-only': !showsCode }">
    <div class="bar">
      <select aria-label="File" :value="state.file" @change="open($event.target.value)">
        <optgroup v-for="[label, paths] in fileGroups" :key="label" :label="label">
          <option v-for="path in paths" :key="path" :value="path">
            {{ path }}{{ path in state.edits ? ' (edited)' : '' }}
          </option>
        </optgroup>
      </select>
      <button @click="restart">Restart</button>
      <button :disabled="!Object.keys(state.edits).length" @click="reset">Reset</button>
      <button
        v-if="state.canUndo"
        title="Bring back the edits that were last replaced"
        @click="undo"
      >
        Earlier edits
      </button>
      <button v-if="state.isLink" @click="leaveLink">My own edits</button>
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
    </div>
    <div v-if="state.problem" class="problem" role="alert" :style="{ top: `${topInSight}px` }">
      <button v-if="state.problem.file" @click="((showsCode = true), $nextTick(goToProblem))">
        {{ state.problem.file }}{{ state.problem.line ? `, line ${state.problem.line}` : '' }}
      </button>
      {{ state.problem.message }}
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
