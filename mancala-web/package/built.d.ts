// What bundle.mjs supplies.

declare module "built:runtime" {
  export function load(wasm: ArrayBuffer, options: object): Promise<{ exports: unknown }>;
}

declare module "built:wasm" {
  const gzippedBase64: string;
  export default gzippedBase64;
}

declare module "built:worker" {
  const source: string;
  export default source;
}
