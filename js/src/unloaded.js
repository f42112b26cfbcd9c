// `ninefold/unloaded`: the caller says where the module is, and when to fetch it.
export { load } from "./engine.js";
export * from "./calls.js";
