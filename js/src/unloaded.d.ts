export * from "./ninefold.js";

/**
 * Loads the engine, which must be done before any other call. `module` is the address of
 * `ninefold/engine.wasm`, or its bytes, or the compiled `WebAssembly.Module`.
 */
export function load(module: string | URL | BufferSource | WebAssembly.Module): Promise<void>;
