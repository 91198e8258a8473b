// Lays the odds that the page holds for a move over the grid.
{
  const heat = document.getElementById("heat");
  const toggle = document.getElementById("odds");
  const side = Number(heat.ownerSVGElement.dataset.side);
  const maps = document.querySelectorAll("[data-odds]");
  // From this share of the highest chance, a square is light enough to need dark figures.
  const HOT = 0.68;

  const add = (parent, name, attributes) => {
    const element = document.createElementNS(heat.namespaceURI, name);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    return parent.appendChild(element);
  };

  document.addEventListener("step", ({ detail: at }) => {
    const labels = maps[Math.max(at - 1, 0)]?.dataset.odds.split(",") ?? [];
    const chances = labels.map((label) => Number(label) || 0);
    const highest = Math.max(1, ...chances);
    const pegs = [...heat.parentNode.querySelectorAll(':is([href="#hit"], [href="#miss"]).now')];
    const hasPeg = (x, y) => pegs.some((peg) => peg.x.baseVal.value === x && peg.y.baseVal.value === y);
    heat.replaceChildren();
    labels.forEach((label, index) => {
      if (!label) return;
      const [x, y] = [index % side, Math.floor(index / side)];
      const share = (chances[index] / highest) ** 1.5;
      const square = add(heat, "g", { class: share >= HOT ? "hot" : "" });
      add(square, "rect", { x, y, width: 1, height: 1, style: `--share:${share}` });
      if (!hasPeg(x, y)) add(square, "text", { x: x + 0.5, y: y + 0.5 }).textContent = label;
    });
  });

  toggle?.addEventListener("change", () => {
    heat.style.display = toggle.checked ? "" : "none";
  });
}
