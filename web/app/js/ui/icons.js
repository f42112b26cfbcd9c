import { svg } from "./dom.js";

/** Strokes on a 24 by 24 square. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  undo: "M8 5L4 9l4 4M4 9h10.5a5 5 0 010 10H9",
  redo: "M16 5l4 4-4 4M20 9H9.5a5 5 0 000 10H15",
  erase: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  notes: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
  hint: "M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0112 0c0 4.5-3.5 5-3.5 8zM10 20.5h4",
  pin: "M4 4h9v9H4zM11 11l9.5 3.5-4.2 1.8-1.8 4.2z",
  pause: "M9 6v12M15 6v12",
  play: "M8 5l11 7-11 7z",
  zoom: "M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M15.5 15.5L20 20M8 10.5h5M10.5 8v5",
  settings:
    "M4 7h9M17 7h3M4 17h3M11 17h9M13 7a2 2 0 104 0 2 2 0 10-4 0M7 17a2 2 0 104 0 2 2 0 10-4 0",
  help: "M3 12a9 9 0 1018 0 9 9 0 10-18 0M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1.2-1.5 2M12 16.8v.1",
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
  paste: "M8.5 5H5v16h14V5h-3.5M8.5 3h7v4h-7zM9 12h6M9 16h4",
  learn: "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v13",
  check: "M5 12.5l4.5 4.5L19 7.5",
  rewind: "M6 6v12M19 6l-9 6 9 6z",
  restart: "M4.5 4.5v5h5M4.8 9.5A7.7 7.7 0 114.5 14",
  share: "M12 15V4M8 7.5L12 4l4 3.5M5 12v8h14v-8",
  download: "M12 4v11M8 11.5l4 3.5 4-3.5M5 20h14",
  print: "M7 8V4h10v4M7 17H4V8h16v9h-3M7 13.5h10V20H7z",
  rename: "M4 20h16M5 16.5l1-4L15 3.5 18 6.5l-9 9z",
  trash: "M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
