// The WebAssembly module as text, which `cargo js` writes beside this file.
declare const base64: string;
export default base64;
