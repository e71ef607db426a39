/** The whole script of search/worker.ts. */
export const source: string;
