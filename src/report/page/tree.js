// Shows the node that is picked in the tree or on the curve.

const CONTEXT = 3;
const KEYWORDS =
  "and|as|break|class|continue|def|elif|else|except|False|for|from|if|import|in|is|lambda|None|" +
  "not|or|raise|return|True|try|while|with|yield";
const TOKEN = new RegExp(
  String.raw`(?<comment>#.*)|(?<keyword>\b(?:${KEYWORDS})\b)|` +
    String.raw`(?<string>"""[^]*?"""|'{3}[^]*?'{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')`,
  "g",
);

function line(mark, className, ...children) {
  const made = element("span", `line ${className}`, ...children);
  made.dataset.mark = mark;
  return made;
}

function block(lines) {
  const made = element("pre", "");
  for (const each of lines) made.append(each);
  return made;
}

/** Each line before or after `edits`, marked " ", "-" or "+". */
function applied(before, edits) {
  let at = 0;
  return edits.flatMap((edit) => {
    if (Array.isArray(edit)) return edit.map((text) => ["+", text]);
    return before.slice(at, (at += Math.abs(edit))).map((text) => [edit > 0 ? " " : "-", text]);
  });
}

function codeOf(nodes, id) {
  const ancestry = [];
  for (; id !== null; id = nodes[id].parent) ancestry.push(nodes[id]);
  const kept = (lines) => lines.filter(([mark]) => mark !== "-").map(([, text]) => text);
  return ancestry.reduceRight((lines, node) => kept(applied(lines, node.edits)), []);
}

function codeView(nodes, id) {
  const code = codeOf(nodes, id).join("\n");
  const lines = [line(1, "")];
  const write = (text, className) =>
    text.split("\n").forEach((part, index) => {
      if (index > 0) lines.push(line(lines.length + 1, ""));
      lines.at(-1).append(className ? element("span", className, part) : part);
    });
  let at = 0;
  for (const { 0: token, index, groups } of code.matchAll(TOKEN)) {
    write(code.slice(at, index));
    write(token, Object.keys(groups).find((name) => groups[name]));
    at = index + token.length;
  }
  write(code.slice(at));
  for (const each of lines) each.append("\n");
  return [block(lines)];
}

function diffView(nodes, id) {
  const marked = applied(codeOf(nodes, nodes[id].parent), nodes[id].edits);
  const isShown = marked.map((_, at) =>
    marked.slice(Math.max(at - CONTEXT, 0), at + CONTEXT + 1).some(([mark]) => mark !== " "),
  );
  const lines = marked.flatMap(([mark, text], at) => {
    if (isShown[at]) return line(mark, { "+": "added", "-": "removed" }[mark] ?? "", `${text}\n`);
    return at === 0 || isShown[at - 1] ? line("", "gap", "⋯\n") : [];
  });
  return [block(lines)];
}

function explore(section) {
  const nodes = JSON.parse(section.dataset.search);
  delete section.dataset.search;
  const part = (selector) => section.querySelector(selector);
  const rows = [...section.querySelectorAll(".tree button")];
  const gallery = part("template").content.children;
  const failuresView = (nodes, id) =>
    nodes[id].failures.length > 0
      ? nodes[id].failures.map((place) => gallery[place].cloneNode(true))
      : ["No position was found on which this node is wrong."];
  const views = { code: codeView, diff: diffView, failures: failuresView };
  let [id, tab] = [Number(section.dataset.shown), "code"];
  const row = () => part(`.tree [data-node="${id}"]`);

  function show() {
    for (const old of section.querySelectorAll("[aria-current]")) old.removeAttribute("aria-current");
    for (const picked of section.querySelectorAll(`[data-node="${id}"], [data-tab="${tab}"]`)) {
      picked.setAttribute("aria-current", "true");
    }
    part('.tree [tabindex="0"]')?.setAttribute("tabindex", -1);
    row().tabIndex = 0;
    const { parent, notes, failures } = nodes[id];
    part("h3").textContent = `Node ${id}, ${parent === null ? "from scratch" : `from node ${parent}`}`;
    part(".notes").replaceChildren(...notes.map((note) => element("p", "", note)));
    part('[data-tab="failures"]').textContent = `Counterexamples (${failures.length})`;
    part(".view").replaceChildren(...views[tab](nodes, id));
    part(".view").scrollTo(0, 0);
    reveal(row(), part(".tree"));
  }

  section.addEventListener("click", ({ target }) => {
    const picked = target.closest("[data-node], [data-tab]")?.dataset;
    if (!picked) return;
    [id, tab] = [Number(picked.node ?? id), picked.tab ?? tab];
    show();
  });
  part(".tree").addEventListener("keydown", (event) => {
    const next = rows[rows.indexOf(row()) + { ArrowUp: -1, ArrowDown: 1 }[event.key]];
    if (!next) return;
    event.preventDefault();
    event.stopPropagation();
    next.click();
    next.focus({ preventScroll: true });
  });
  part(".tabs").hidden = false;
  show();
}

// A notebook runs this once for each output, and each section is taken up only once.
document.querySelectorAll(".harnesser [data-search]").forEach(explore);
