import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import projects from './vitest.workspace.ts';

export default defineConfig({
  test: {
    // Vitest 4 does not look for a workspace file by itself.
    projects,
    // By default a machine with two cores gets one worker, though browser tests mostly wait.
    maxWorkers: Math.max(2, availableParallelism() - 1),
  },
});
