/** Text only ever enters a page this way, as text nodes. */
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** Scrolls `frame` alone, as `scrollIntoView` would move the whole page, or the notebook. */
function reveal(row, frame) {
  const [outer, inner] = [frame, row].map((it) => it.getBoundingClientRect());
  if (inner.top < outer.top || inner.bottom > outer.bottom) {
    frame.scrollTop += inner.top - outer.top - outer.height / 2;
  }
}

