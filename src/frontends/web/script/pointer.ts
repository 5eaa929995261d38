// Sends the mouse, the wheel and fingers to the program as input.
import { isReading, wordsHaveFocus } from "./article";
import { IS_FRAMED, Kind, type Session } from "./bridge";
import type { Mirror } from "./mirror";

interface Position {
  x: number;
  y: number;
}

const OUTSIDE = { x: -1, y: -1 };
/** Of a wheel's turn, for each of its units: pixels, lines and pages. */
const NOTCHES = [1 / 100, 1 / 3, 1];

export function listenToPointers(session: Session, root: HTMLElement, mirror: Mirror): void {
  const down = new Map<number, Position>();
  let isPinching = false;
  let holdsDrag = false;
  const positionOf = (event: MouseEvent): Position => ({
    x: (event.clientX - root.offsetLeft) * mirror.density,
    y: (event.clientY - root.offsetTop + root.scrollTop) * mirror.density,
  });
  const send = (kind: Kind, event: PointerEvent): boolean =>
    session.send({ kind, ...positionOf(event), isTouch: event.pointerType === "touch" });
  const spread = (): Position & { distance: number } => {
    const [a = OUTSIDE, b = OUTSIDE] = down.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, distance: Math.hypot(a.x - b.x, a.y - b.y) };
  };

  root.addEventListener("pointerdown", (event) => {
    const isOnScrollbar = event.clientX - root.offsetLeft >= root.clientWidth;
    if (event.button !== 0 || isOnScrollbar) return;
    if (event.isPrimary) down.clear();
    down.set(event.pointerId, positionOf(event));
    isPinching = down.size > 1;
    if (event.target !== mirror.input) root.setPointerCapture(event.pointerId);
    if (!document.hasFocus() || wordsHaveFocus()) root.focus({ preventScroll: true });
    if (isPinching) session.send({ kind: Kind.Pinch, ...spread(), amount: 0 });
    holdsDrag = isPinching || send(Kind.Press, event);
  });
  root.addEventListener("pointermove", (event) => {
    const before = spread().distance;
    if (down.has(event.pointerId)) down.set(event.pointerId, positionOf(event));
    if (!isPinching) send(Kind.Point, event);
    else if (down.size > 1 && before > 0)
      session.send({ kind: Kind.Pinch, ...spread(), amount: spread().distance / before });
  });
  for (const name of ["pointerup", "pointercancel"] as const) {
    root.addEventListener(name, (event) => {
      if (!down.delete(event.pointerId)) return;
      if (!isPinching) send(name === "pointerup" ? Kind.Release : Kind.Abandon, event);
      isPinching &&= down.size > 0;
      if (event.pointerType === "touch") session.send({ kind: Kind.Point, ...OUTSIDE });
    });
  }
  root.addEventListener("pointerleave", () => {
    if (!down.size) session.send({ kind: Kind.Point, ...OUTSIDE });
  });
  // The program says where the focus goes, except that a tap on the field raises a keyboard.
  root.addEventListener("mousedown", (event) => {
    if (event.target !== mirror.input) event.preventDefault();
  });
  // In a frame or an article, a finger scrolls the page around it unless it has hold of something.
  root.addEventListener(
    "touchmove",
    (event) => {
      if (holdsDrag && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );
  root.addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey || event.metaKey) return;
      const y = -event.deltaY * (NOTCHES[event.deltaMode] ?? 1);
      const hasPageAround = (IS_FRAMED || isReading()) && !document.fullscreenElement;
      const onlyScrolls = hasPageAround || root.scrollHeight > root.clientHeight + 1;
      if (session.send({ kind: Kind.Wheel, y, amount: Number(onlyScrolls) }))
        event.preventDefault();
    },
    { passive: false },
  );
}
