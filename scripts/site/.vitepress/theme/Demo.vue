<!-- A picture until it is asked for, so that the keys, the wheel and a swipe scroll the page. -->
<script setup>
import { withBase } from 'vitepress';
import { ref } from 'vue';

const isPlaying = ref(false);
</script>

<template>
  <div class="demo">
    <iframe
      v-if="isPlaying"
      :src="withBase('/demo/')"
      title="Treasure Hunter, the demo"
      allow="fullscreen; gamepad"
      @load="$event.target.contentWindow.focus()"
    />
    <img v-else :src="withBase('/demo.png')" alt="" @click="isPlaying = true" />
    <p>
      <button @click="isPlaying = !isPlaying">
        {{ isPlaying ? 'Stop the demo' : 'Play Treasure Hunter' }}
      </button>
      <a :href="withBase('/demo/')" target="_self">In the whole window</a>
    </p>
  </div>
</template>

<style scoped>
.demo {
  width: min(100%, 440px, 62vh);
  margin: 0 auto;
}

iframe,
img {
  display: block;
  width: 100%;
  aspect-ratio: 1;
  border: 0;
  border-radius: 12px;
  object-fit: cover;
  cursor: pointer;
}

p {
  display: flex;
  flex-wrap: wrap;
  gap: 0 16px;
  align-items: center;
  justify-content: center;
  margin-top: 8px;
  font-size: 14px;
}

button {
  min-height: 44px;
  padding: 0 20px;
  border-radius: 22px;
  background: var(--vp-button-brand-bg);
  color: var(--vp-button-brand-text);
  font-size: inherit;
  font-weight: 600;
}

a {
  padding: 10px 0;
  color: var(--vp-c-brand-1);
  text-decoration: underline;
}
</style>
