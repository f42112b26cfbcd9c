// The bindings that `cargo site` writes for crates/ninefold-protocol.
export default function load(): Promise<unknown>;
export function answer(request: string): string;
