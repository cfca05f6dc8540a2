// Chooses the page's layout, and tells the table what screen the page wants and whether anybody can see it.

import { send } from "./connection.js";
import { find, setPressed } from "./dom.js";
import { browserLanguage } from "./words.js";

/** A window that is being dragged is drawn anew only once it has rested for this long. */
const settleMillis = 150;
/** A window with a side shorter than this, in CSS pixels, is a phone. */
const phoneSide = 520;
/** So is a window narrower than this, unless it is a tablet. */
const narrowWidth = 720;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const root = document.documentElement;
let showsBuildersView = false;
let usesFingers = matchMedia("(pointer: coarse)").matches;
let settling = 0;

/** @returns {"builder" | "phone" | "tablet" | "laptop"} the class that the style sheets go by */
function chooseLayout() {
  if (showsBuildersView) return "builder";
  if (Math.min(innerWidth, innerHeight) < phoneSide) return "phone";
  if (usesFingers) return "tablet";
  return innerWidth < narrowWidth ? "phone" : "laptop";
}

/**
 * Asks for a picture of the size that the page has room for, and passes on the browser's language and its wish for less motion.
 * Of several pages, the last to ask gets its way.
 */
export function reportView() {
  clearTimeout(settling);
  if (document.hidden) {
    send({ type: "hidden" });
    return;
  }
  const room = find("#window").getBoundingClientRect();
  const scale = showsBuildersView ? 0 : devicePixelRatio; // a size of zero asks for the panel
  const flat = chooseLayout() === "tablet";
  const preferences = { flat, language: browserLanguage(), calm: reducedMotion.matches };
  send({ type: "size", width: Math.round(room.width * scale), height: Math.round(room.height * scale), ...preferences });
}

function reportWhenSettled() {
  clearTimeout(settling);
  settling = setTimeout(reportView, settleMillis);
}

function applyLayout() {
  const layout = chooseLayout();
  const isPhoneOnItsSide = layout === "phone" && innerHeight < phoneSide && innerWidth > innerHeight;
  root.className = layout;
  root.classList.toggle("playing", layout !== "builder");
  root.classList.toggle("sidebar", layout === "tablet" || isPhoneOnItsSide);
  document.body.classList.toggle("fingers", usesFingers);
  reportWhenSettled();
}

/**
 * On a laptop with a touch screen, a finger on a bell makes it a table, and a bell's key makes it a laptop again.
 * @param {boolean} fingers
 */
export function useFingers(fingers) {
  if (fingers === usesFingers) return;
  usesFingers = fingers;
  applyLayout();
}

find("#builder").onclick = () => {
  showsBuildersView = !showsBuildersView;
  setPressed(find("#builder"), showsBuildersView);
  applyLayout();
  reportView();
};

applyLayout();
addEventListener("resize", applyLayout);
new ResizeObserver(reportWhenSettled).observe(find("#window")); // the controls around it can grow
addEventListener("focus", reportView);
reducedMotion.addEventListener("change", reportView);
document.addEventListener("visibilitychange", reportView);
