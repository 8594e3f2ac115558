const PAGE_SIZE = 10;
const WRONG = ["False alarm", "Miss", "No verdict", "Wrong choice", "No answer"];

const byId = (id) => document.getElementById(id);
const pairs = JSON.parse(byId("pair-data").textContent);
const filters = byId("filters");
// A card is a pair, or all the pairs of a group: a situation's grid, or the pairs that share their probes.
const cards = [...Map.groupBy(pairs, (pair) => (pair.group ? `${pair.setting} ${pair.group}` : pair)).values()];
let wanted = {};
let page = 1;

// Media

const pageIsRead = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

const watcher = new IntersectionObserver(async (sightings) => {
  const onScreen = sightings.filter((each) => each.isIntersecting).map((each) => each.target);
  onScreen.forEach((card) => watcher.unobserve(card));
  await pageIsRead;
  onScreen.forEach((card) => card.querySelectorAll("[data-file]").forEach(load));
});

function load(element) {
  const file = byId(element.dataset.file);
  if (file) element.src = file.textContent;
  else element.replaceWith(made("p", "This file did not fit in the page.", "note"));
}

function pauseOthers({ target }) {
  for (const clip of document.querySelectorAll("audio")) if (clip !== target) clip.pause();
}

// Cards. Text goes in through textContent alone, so none of it can become mark-up.

function made(tag, textContent, className = "") {
  return Object.assign(document.createElement(tag), { textContent, className });
}

function filled(template, texts = {}) {
  const copy = byId(template).content.firstElementChild.cloneNode(true);
  for (const [selector, text] of Object.entries(texts)) copy.querySelector(selector).textContent = text;
  return copy;
}

function badge(outcome) {
  const element = made("span", outcome, "badge");
  element.dataset.outcome = outcome;
  return element;
}

function drawCard(own) {
  const [pair] = own;
  const name = pair.group || pair.name;
  const kind = pair.three_way ? "Three-way" : pair.crossed && "Crossed";
  const about = [pair.category, pair.subcategory, pair.skill && `Skill: ${pair.skill}`, kind];
  if (pair.twins.length < 2) about.push("Unpaired");
  const card = filled("pair", { "h3 a": name, ".note": [...new Set(about)].filter(Boolean).join(" · ") });
  card.querySelector("h3 a").href = addressOf(name, pair.setting);
  if (pair.is_probed && filters.dataset.mainSetting !== "probe") card.querySelector(".note").append(" · ", linkAcross(own.find(matches)));
  const outcomes = new Set(own.flatMap((each) => each.outcomes));
  if (outcomes.size > 1) outcomes.delete("Right");
  outcomes.delete("Wrong");
  card.querySelector(".outcomes").append(...[...outcomes].map(badge));
  if (pair.setting === "probe") card.append(...drawProbes(own));
  else card.append(pair.group ? drawGrid(own) : drawTwins(pair));
  return card;
}

function addressOf(pair, setting) {
  return `?${new URLSearchParams({ pair, setting })}#pairs`;
}

/** A link from a pair's verdicts to its probes, or back. */
function linkAcross(pair) {
  const [text, setting] = pair.setting === "probe" ? ["Its verdicts", filters.dataset.mainSetting] : ["Its probes", "probe"];
  return Object.assign(made("a", text), { href: addressOf(pair.name, setting) });
}

function drawProbes(own) {
  const probes = made("div", "", "probes");
  for (const twin of own[0].twins) {
    const card = filled("probe", { h4: twin.option });
    for (const modality of Object.keys(twin.inputs)) card.querySelector(".lost").replaceWith(drawInput(twin, modality));
    card.querySelector(".replies").append(...drawReplies(twin));
    probes.append(card);
  }
  const sharing = `Asked once, and counted for ${own.length} pairs: ${own.map((pair) => pair.name).join(", ")}.`;
  return own.length > 1 ? [probes, made("p", sharing, "sharing note")] : [probes];
}

function drawTwins(pair) {
  const twins = made("div", "", "twins");
  for (const twin of pair.twins) {
    const card = drawTwin("twin", twin, { ".replies h5": `The model, on the ${twin.label} one` });
    const inputs = Object.keys(twin.inputs).map((modality) => drawInput(twin, modality));
    if (inputs.length) card.querySelector(".lost").replaceWith(...inputs);
    twins.append(card);
  }
  return twins;
}

function drawGrid(own) {
  const grid = made("div", "", "grid");
  const sounds = made("div", "", "row sounds");
  sounds.append(...own[0].twins.map((twin, column) => drawInput(twin, "audio", ` ${column + 1}`)));
  grid.append(sounds);
  for (const pair of own) {
    const row = filled("row", { small: matches(pair) ? pair.name : `${pair.name}, outside the filters` });
    row.classList.toggle("unmatched", !matches(pair));
    row.querySelector(".context").append(drawInput(pair.twins[0], "image"), drawInput(pair.twins[0], "speech"));
    row.append(...pair.twins.map((twin, column) => drawTwin("cell", twin, { h5: `With sound ${column + 1}` })));
    grid.append(row);
  }
  return grid;
}

function drawTwin(template, twin, texts) {
  const card = filled(template, { "h4 span": twin.label, "h4 small": twin.id, ".predicate p": twin.predicate, ...texts });
  card.dataset.label = twin.label;
  card.querySelector(".replies").append(...drawReplies(twin));
  return card;
}

function drawReplies(twin) {
  const replies = twin.replies.map(drawReply);
  replies[findWantedReply(twin.replies)].open = true;
  return replies;
}

function drawInput(twin, modality, number = "") {
  const { form, text, file, changed } = twin.inputs[modality];
  const block = filled(`input-${modality}`, { p: text });
  const [title, words, media] = ["h5", "p", "img, audio"].map((selector) => block.querySelector(selector));
  title.append(number, form === "itself" ? "" : `, ${form}`);
  if (changed && !number) title.append(" ", made("mark", "changes"));
  words.classList.toggle("note", Boolean(file));
  if (file) media.dataset.file = file;
  else media.remove();
  return block;
}

function drawReply(reply, index, all) {
  const name = all.length > 1 ? `Reply ${index + 1}` : "Reply";
  const title = reply.verdict ? `${name}: ${reply.verdict}` : name;
  const card = filled("reply", { "summary span": title, p: reply.remarks.join(" ") });
  const summary = card.querySelector("summary");
  if (reply.by_judge) summary.append(made("small", "read by the judge"), " ");
  summary.append(...[reply.outcome, ...reply.causes].flatMap((each) => [badge(each), " "]));
  card.querySelector("pre").append(...setInBold(reply.text));
  card.querySelector("ul").append(...reply.ratings.map((rating) => made("li", rating)));
  return card;
}

/** Markdown's headings and bold words become bold. All else stays as it was written. */
function setInBold(text) {
  const parts = text.split(/(^#{1,6} .+|\*\*[^*\n]+\*\*)/m);
  return parts.map((part, index) => (index % 2 ? made("b", part.replace(/^#+ |\*\*/g, "")) : part));
}

// Filters

function simplify(text) {
  const plain = text.toLowerCase().replaceAll("**", "").replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  // Replacing every single space too would double the time of a search.
  return plain.replace(/\s\s+|[^\S ]/g, " ");
}

function searchable(pair) {
  const texts = (twin) => [...Object.values(twin.inputs), ...twin.replies].map((each) => each.text);
  const about = (twin) => [twin.id, twin.predicate, twin.option, ...texts(twin), ...twin.replies.flatMap((each) => each.remarks)];
  return (pair.words ??= simplify([pair.name, pair.group, pair.subcategory, ...pair.twins.flatMap(about)].join("\0")));
}

function matches(pair) {
  const { outcome, cause, terms } = wanted;
  return (
    ["setting", "category", "changed", "skill"].every((name) => !wanted[name] || pair[name] === wanted[name]) &&
    ["crossed", "three_way"].every((name) => !wanted[name] || pair[name]) &&
    (!wanted.pair || [pair.name, pair.group].includes(wanted.pair)) &&
    (!outcome || pair.outcomes.includes(outcome)) &&
    (!cause || pair.twins.some((twin) => twin.replies.some((reply) => reply.causes.includes(cause)))) &&
    terms.every((term) => searchable(pair).includes(term))
  );
}

/** The position of the reply that best fits the filters. The outcome and the cause outweigh the search. */
function findWantedReply(replies) {
  const { outcome, cause, terms } = wanted;
  const outcomes = ["Wrong", "Both wrong"].includes(outcome) ? WRONG : [outcome];
  const hasTerms = (reply) => terms.length > 0 && terms.every((term) => simplify(reply.text).includes(term));
  const fits = replies.map((reply) => 2 * (outcomes.includes(reply.outcome) + reply.causes.includes(cause)) + hasTerms(reply));
  return fits.indexOf(Math.max(...fits));
}

function show() {
  wanted = Object.fromEntries(new FormData(filters));
  wanted.terms = [...simplify(wanted.search).matchAll(/"([^"]+)"?|[^\s"]+/g)].map(([word, phrase]) => phrase ?? word);
  const found = cards.filter((own) => own.some(matches));
  const last = Math.ceil(found.length / PAGE_SIZE);
  page = Math.max(1, Math.min(page, last));
  const start = (page - 1) * PAGE_SIZE;
  const drawn = found.slice(start, start + PAGE_SIZE).map(drawCard);
  watcher.disconnect();
  byId("list").replaceChildren(...drawn);
  drawn.forEach((card) => watcher.observe(card));

  let count = `${start + 1}–${start + drawn.length} of ${found.length}`;
  if (found.some((own) => own.length > 1)) count += `. Pairs that match: ${found.flat().filter(matches).length}`;
  byId("count").textContent = found.length ? count : "No pair matches.";
  byId("clear").hidden = [...chosenFilters()].length === 0;
  byId("previous").disabled = page === 1;
  byId("next").disabled = page >= last;
  byId("pager").hidden = last <= 1;
}

// The address holds the filters and the page, so that both survive a reload and can be linked to.

function chosenFilters() {
  const isChosen = ([name, value]) => value && !(name === "setting" && value === filters.dataset.mainSetting);
  return new URLSearchParams([...new FormData(filters)].filter(isChosen));
}

function writeAddress() {
  const address = new URL(location);
  address.search = chosenFilters();
  if (page > 1) address.searchParams.set("page", page);
  address.hash = "pairs";
  history.replaceState(null, "", address);
}

function readAddress() {
  const given = new URLSearchParams(location.search);
  for (const control of filters.elements) {
    if (control.type === "checkbox") control.checked = given.has(control.name);
    else control.value = given.get(control.name) ?? "";
  }
  filters.setting.value ||= filters.dataset.mainSetting;
  page = Number.parseInt(given.get("page")) || 1;
  show();
}

function moveTo(target) {
  byId("count").focus({ preventScroll: true });
  target.scrollIntoView();
}

function turn(pages) {
  page += pages;
  show();
  moveTo(byId("count"));
  writeAddress();
}

/** Follows a link to other filters without loading the page again. */
function followLink(event) {
  const link = event.target.closest('a[href^="?"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(null, "", link.getAttribute("href"));
  readAddress();
  moveTo(byId("pairs"));
}

filters.addEventListener("input", () => {
  filters.pair.value = "";
  page = 1;
  show();
  writeAddress();
});
filters.addEventListener("submit", (event) => event.preventDefault());
byId("previous").addEventListener("click", () => turn(-1));
byId("next").addEventListener("click", () => turn(1));
addEventListener("click", followLink);
addEventListener("popstate", readAddress);
addEventListener("play", pauseOthers, true);
readAddress();
