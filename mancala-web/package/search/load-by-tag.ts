// Takes the place of load.ts in the build for a script tag. A page that is opened from disk may not `import`.
import type { Pool } from "./load.js";

const own = document.currentScript as HTMLScriptElement;
let loading: Promise<Pool> | undefined;

export function loadPool(): Promise<Pool> {
  return (loading ??= new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = new URL("mancala-searches.js", own.src).href;
    script.nonce = own.nonce;
    script.onload = () => {
      resolve((globalThis as unknown as { mancalaSearches: Pool }).mancalaSearches);
    };
    script.onerror = () => {
      loading = undefined;
      reject(new Error(`${script.src} did not load`));
    };
    document.head.append(script);
  }));
}
