/** Is TeaVM's loader of WebAssembly. */
export function load(wasm: Uint8Array, options: object): Promise<{ exports: unknown }>;
