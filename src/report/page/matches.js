// Filters an arena's matches, and steps through the one that is picked.

/** The rows in the list at one time. */
const PAGE = 100;
/** What can go wrong in a turn, by the name of its filter. */
const MISHAPS = {
  illegal: (turn) => turn.refusal !== undefined && !turn.stuck,
  warnings: (turn) => turn.misses !== undefined,
  fallbacks: (turn) => turn.fallback === true,
};
const ENDINGS = { played: "played out", forfeit: "ended by forfeit", unfinished: "unfinished" };

const isMishap = (turn) => Object.values(MISHAPS).some((test) => test(turn)) || turn.fault || turn.crashed;
const short = (number) => String(Number(number.toFixed(3)));

/** Each match gets its game, and for each seat whether it lost. Alone, that goes by the deal. */
function matchesOf(game) {
  const best = new Map();
  for (const { seed, rewards } of game.matches) best.set(seed, Math.max(best.get(seed) ?? -Infinity, rewards[0]));
  return game.matches.map((match) => {
    const { seed, rewards, ending } = match;
    const lost =
      rewards.length > 1
        ? rewards.map((reward) => reward < Math.max(...rewards))
        : [rewards[0] < Math.max(best.get(seed), 0) || ending === "forfeit"];
    return Object.assign(match, { game, lost });
  });
}

/** The text that the player had seen before this turn, and what is new. */
function observation({ game, turns }, at) {
  const text = (turn) => turn.seen.map((line) => game.lines[line]).join("\n");
  const own = turns.slice(0, at + 1).filter((turn) => turn.player === turns[at].player);
  const parts = own.slice(Math.max(own.findLastIndex((turn) => !turn.is_appended), 0)).map(text);
  return [parts.slice(0, -1).join(""), parts.at(-1)];
}

/** What happened in a turn, in order: a label, a class and a text for each thing. */
function events(turn) {
  const { replies = [], misses = [], reasons = [], tries = 0 } = turn;
  // A plan, or a prompt that had to be shortened, comes before the tries.
  const before = Math.max(replies.length - tries, 0);
  const all = replies.slice(0, before).map((reply) => ["Reply", "", reply]);
  for (let at = 0; at < Math.max(tries, misses.length); at++) {
    const [reply, miss] = [replies[before + at], misses[at]];
    if (reply !== undefined) all.push(["Reply", "", reply]);
    if (miss === undefined) continue;
    const why = { no_move: "The reply held no move", cut_off: "The reply was cut off at its length limit" };
    const reason = reasons[at] ? `: ${reasons[at]}` : "";
    all.push(["Warning", "fair", `${why[miss] ?? `${miss.illegal} is not a legal move`}${reason}.`]);
  }
  if (turn.unconstrained) all.push(["Note", "fair", "The model could not be held to the legal moves."]);
  if (turn.fault !== undefined) all.push(["Fault", "bad", turn.fault]);
  if (turn.fallback) all.push(["Fallback", "fair", "The model's tries ran out, so the harness moved."]);
  if (turn.stuck) all.push(["Note", "fair", "It found no legal move."]);
  all.push(["Action", "action", turn.action]);
  if (turn.refusal !== undefined) all.push(["Refused", "bad", turn.refusal || "The game gave no reason."]);
  if (turn.crashed) all.push(["Crash", "bad", "The game crashed on this action."]);
  return all;
}

function row(match, place, hasGames) {
  const seats = match.agents.map((agent, seat) =>
    element("span", "seat", element("span", `reward ${match.lost[seat] ? "bad" : ""}`, short(match.rewards[seat])), agent),
  );
  const marks = Object.entries(MISHAPS).filter(([, test]) => match.turns.some(test));
  const badges = marks.map(([name]) => element("span", `badge ${name === "illegal" ? "error" : "legal"}`, name));
  const title = element("span", "quiet", `${hasGames ? `${match.game.game}, ` : ""}seed ${match.seed} `, ...badges);
  const made = element("button", "", title, ...seats);
  Object.assign(made, { tabIndex: -1 }).dataset.place = place;
  return made;
}

function pageButton(label, place) {
  const made = element("button", "more", label);
  made.dataset.place = place;
  return made;
}

function browse(section) {
  const part = (selector) => section.querySelector(selector);
  const games = [...section.querySelectorAll("script")].map((data) => JSON.parse(data.textContent));
  const all = games.flatMap(matchesOf);
  const [game, agent, only] = section.querySelectorAll("select");
  const offer = (select, names) => {
    for (const name of new Set(names)) select.add(new Option(name, name));
  };
  offer(game, games.map((it) => it.game));
  offer(agent, all.flatMap((match) => match.agents));
  game.parentElement.hidden = games.length < 2;
  let [found, place, at, listed] = [all, 0, 0, null];

  // A benchmark's own opponent loses often, and is nobody's concern unless it is picked.
  const isWatched = (name) => (agent.value ? name === agent.value : name !== section.dataset.opponent);
  const sought = (match) => (turn) => isWatched(match.agents[turn.player]) && MISHAPS[only.value](turn);

  function isFound(match) {
    if (game.value && match.game.game !== game.value) return false;
    if (only.value in MISHAPS) return match.turns.some(sought(match));
    return match.agents.some((name, seat) => isWatched(name) && (!only.value || match.lost[seat]));
  }

  function filter() {
    [found, listed] = [all.filter(isFound), null];
    const more = games.reduce((sum, it) => sum + it.left_out, 0);
    const [some, total, others] = [found.length, all.length, more].map((it) => it.toLocaleString("en"));
    const rest = more ? `. Another ${others} did not fit this page, and are in matches.jsonl` : "";
    part("output").textContent = `${some} of ${total} matches${rest}`;
    part(".explorer").hidden = found.length === 0;
    if (found.length > 0) pick(0);
  }

  function pick(next) {
    place = Math.min(Math.max(next, 0), found.length - 1);
    const [list, first, match] = [part(".list"), place - (place % PAGE), found[place]];
    const hadFocus = list.contains(document.activeElement);
    if (first !== listed) {
      listed = first;
      list.replaceChildren(
        ...(first > 0 ? [pageButton("Earlier matches", first - 1)] : []),
        ...found.slice(first, first + PAGE).map((it, index) => row(it, first + index, games.length > 1)),
        ...(first + PAGE < found.length ? [pageButton("Later matches", first + PAGE)] : []),
      );
    }
    for (const old of list.querySelectorAll("[aria-current]")) {
      Object.assign(old, { tabIndex: -1, ariaCurrent: null });
    }
    const picked = Object.assign(part(`[data-place="${place}"]`), { tabIndex: 0, ariaCurrent: "true" });
    if (hadFocus) picked.focus({ preventScroll: true });
    reveal(picked, list);

    part("h3").textContent = `${match.game.game}, seed ${match.seed}: ${ENDINGS[match.ending]}`;
    const seat = (name, number) => element("p", "", `Player ${number}: ${name}, reward ${short(match.rewards[number])}`);
    part(".notes").replaceChildren(...match.agents.map(seat));
    step(only.value in MISHAPS ? match.turns.findIndex(sought(match)) : 0);
  }

  const nextMishap = () => found[place].turns.findIndex((turn, index) => index > at && isMishap(turn));

  function step(next) {
    const match = found[place];
    const last = match.turns.length - 1;
    at = Math.max(Math.min(next, last), 0);
    const turn = match.turns[at];
    part(".turn").textContent = turn ? `Turn ${at + 1} of ${last + 1}, player ${turn.player}` : "No turns";
    const [old, fresh] = turn ? observation(match, at) : ["", ""];
    part(".board").replaceChildren(element("span", "old", old), element("span", "new", fresh));
    part(".board").scrollTop = part(".board").scrollHeight;
    const entry = ([label, look, text]) => [element("dt", look, label), element("dd", look, text)];
    part(".events").replaceChildren(...(turn ? events(turn) : []).flatMap(entry));

    const isSpent = { Home: at === 0, ArrowLeft: at === 0, ArrowRight: at >= last, End: at >= last };
    Object.assign(isSpent, { ArrowUp: place === 0, ArrowDown: place === found.length - 1, n: nextMishap() < 0 });
    // A button that was really disabled would drop the focus, and with it the keys.
    for (const button of section.querySelectorAll("[data-key]")) button.ariaDisabled = isSpent[button.dataset.key];
  }

  const commands = {
    ArrowUp: () => place > 0 && pick(place - 1),
    ArrowDown: () => place < found.length - 1 && pick(place + 1),
    Home: () => step(0),
    ArrowLeft: () => step(at - 1),
    ArrowRight: () => step(at + 1),
    End: () => step(Infinity),
    n: () => step(Math.max(nextMishap(), at)),
  };
  section.addEventListener("change", filter);
  section.addEventListener("click", ({ target }) => {
    const { key, place } = target.closest("button")?.dataset ?? {};
    if (key) commands[key]();
    else if (place) pick(Number(place));
  });
  document.addEventListener("keydown", (event) => {
    const key = event.key === "N" ? "n" : event.key;
    if (!(key in commands) || found.length === 0 || event.altKey || event.ctrlKey || event.metaKey) return;
    // Keys that would scroll, or change a filter, are taken only in the list and on the buttons.
    const isFree = ["ArrowLeft", "ArrowRight", "n"].includes(key);
    if (!isFree && !event.target.closest(".list, .controls")) return;
    event.preventDefault();
    commands[key]();
  });
  section.hidden = false;
  filter();
}

browse(document.querySelector(".harnesser .matches"));
