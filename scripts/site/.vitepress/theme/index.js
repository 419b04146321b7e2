import { defineClientComponent } from 'vitepress';
import Theme from 'vitepress/theme-without-fonts';
import { h } from 'vue';
import Demo from './Demo.vue';
import './style.css';

export default {
  extends: Theme,
  Layout: () => h(Theme.Layout, null, { 'home-hero-image': () => h(Demo) }),
  enhanceApp({ app }) {
    // Only a page with a playground fetches the editor.
    const loadPlayground = () => import('../../playground/Playground.vue');
    app.component('Playground', {
      props: ['topic'],
      setup(props) {
        const Playground = defineClientComponent(loadPlayground, [{ topic: props.topic }]);
        return () => h('div', { class: 'playground-place' }, h(Playground));
      },
    });
  },
};
