// The loader that `cargo js` writes beside this file.
export default function init(source: { module_or_path: unknown }): Promise<unknown>;
export function initSync(source: { module: Uint8Array }): unknown;
export function call(name: string, options: string, file: Uint8Array): string;
