// Changes the page to match new HTML, and leaves alone what is the same. So the focus, a scroll
// position and a half-typed field all last, and a screen reader hears only what is new.

export function patch(root: Element, html: string) {
  const wanted = document.createElement("template");
  wanted.innerHTML = html;
  patchChildren(root, wanted.content);
}

function patchChildren(parent: Node, wanted: Node) {
  const old = Array.from(parent.childNodes);
  const fresh = Array.from(wanted.childNodes);
  for (const spare of old.slice(fresh.length)) spare.remove();
  fresh.forEach((node, index) => {
    const there = old[index];
    if (!there) parent.appendChild(node);
    else if (there.isEqualNode(node)) return;
    // What stands for a new event must be a new element, or it would not be animated.
    else if (node instanceof Element && node.hasAttribute("data-anew")) there.replaceWith(node);
    else if (there instanceof Element && node instanceof Element && there.tagName === node.tagName) {
      for (const { name } of Array.from(there.attributes)) if (!node.hasAttribute(name)) there.removeAttribute(name);
      for (const { name, value } of Array.from(node.attributes)) there.setAttribute(name, value);
      patchChildren(there, node);
    } else there.replaceWith(node);
  });
}
