// Tells the core which squares a finger passes over. What that moves is the core's to say.

const squareAt = ({ x, y }: PointerEvent) =>
  document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-draggable] > button")?.dataset.do?.split(" ")[1];

export function listenToDrags(request: (text: string) => void) {
  let drag: { square: string; hasMoved: boolean } | undefined;
  addEventListener("pointerdown", (event) => {
    const square = squareAt(event);
    drag = square ? { square, hasMoved: false } : undefined;
  });
  addEventListener("pointermove", (event) => {
    const square = drag && event.buttons > 0 && squareAt(event);
    if (!drag || !square || square === drag.square) return;
    if (!drag.hasMoved) request(`grab ${drag.square}`);
    request(`drag ${square}`);
    drag = { square, hasMoved: true };
  });
  for (const ending of ["pointerup", "pointercancel"]) {
    addEventListener(ending, () => drag?.hasMoved && request("drop"));
  }
  // A drag that ends where it began is no tap.
  addEventListener("click", (event) => event.detail > 0 && drag?.hasMoved && event.stopPropagation(), {
    capture: true,
  });
}
