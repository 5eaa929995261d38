// The system's settings for colour and motion, which the program follows.

const DARK = matchMedia("(prefers-color-scheme: dark)");
export const CALM = matchMedia("(prefers-reduced-motion: reduce)");
const FORCED = matchMedia("(forced-colors: active)");
/** In the order of ForcedColors, in graphics/theme.h. */
const FORCED_COLORS = ["Canvas", "CanvasText", "LinkText"];

/** As 0xRRGGBBAA. A system's colour may be translucent, so it is painted on the page's. */
function systemColor(name: string): number {
  const sample = document.body.appendChild(document.createElement("span"));
  const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  sample.style.setProperty("forced-color-adjust", "none");
  for (const layer of ["Canvas", name]) {
    sample.style.color = layer;
    if (pen) pen.fillStyle = getComputedStyle(sample).color;
    pen?.fillRect(0, 0, 1, 1);
  }
  sample.remove();
  return pen ? new DataView(pen.getImageData(0, 0, 1, 1).data.buffer).getUint32(0) : 0;
}

/** Whether it is dark, whether it is calm, and then the colours that it forces, or zeros. */
export function systemSettings(): [boolean, boolean, ...number[]] {
  const colors = FORCED_COLORS.map((name) => (FORCED.matches ? systemColor(name) : 0));
  return [DARK.matches, CALM.matches, ...colors];
}

export function listenToSystem(changed: () => void): void {
  for (const query of [DARK, CALM, FORCED]) query.addEventListener("change", changed);
}
