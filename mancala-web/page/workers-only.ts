/** Takes the place of the package's search/here.ts. The page's policy allows workers, so it needs no second copy of the searches. */
export function performHere(): never {
  throw new Error("no worker can be started");
}
