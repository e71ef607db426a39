/** Node's worker threads, asked for in a way that a bundler for browsers leaves alone. */
export const nodeThreads = (globalThis as { process?: Partial<NodeJS.Process> }).process?.getBuiltinModule?.(
  "node:worker_threads",
);
