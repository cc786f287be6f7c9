// @ts-check
// Search and the version picker. Both live in the page's address, so that links and Back keep them,
// and nothing is fetched or stored.
"use strict";

/**
 * @typedef {"name" | "number" | "channel" | "type" | "field" | "value" | "description"} Source
 * @typedef {{ source: Source, versions: string, words: string[] }} Terms
 *   Words that find a message at some versions.
 * @typedef {{ rank: number, terms: Terms, word: string }} Match
 *   The lower the rank, the better.
 * @typedef {{ entry: number, notice: string }} Resolved
 *   The picker's entry for a version, and what the reader should know about that.
 */

/**
 * The rank of a word that is the query, that starts with it, and that holds it.
 * @type {Record<Source, number[]>}
 */
const RANKS = {
  name: [0, 2, 3],
  number: [0],
  type: [1, 5, 6],
  channel: [4],
  field: [4, 5, 6],
  value: [4, 5, 6],
  description: [7, 8, 9],
};

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));

const search = /** @type {HTMLInputElement | null} */ (document.getElementById("search"));
const picker = /** @type {HTMLSelectElement | null} */ (document.getElementById("version"));
const messages = all("[data-search]").map((row) => ({
  row,
  terms: /** @type {Terms[]} */ (JSON.parse(row.dataset.search ?? "")),
}));

/**
 * The numbers in some ranges of the picker's entries, such as "1-4 6-9".
 * @type {(versions?: string) => number[][]}
 */
const ranges = (versions = "") => versions.split(" ").map((range) => range.split("-").map(Number));

/** @type {(versions: string | undefined, entry: number) => boolean} */
const covers = (versions, entry) =>
  entry === 0 || ranges(versions).some(([from, until]) => from <= entry && entry < until);

/** @type {Map<string, string>} */
const foldings = new Map();

/**
 * A word without its case and punctuation, so that `pointCount` finds `point_count`.
 * @param {string} word
 * @returns {string}
 */
function folded(word) {
  const known = foldings.get(word) ?? word.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  foldings.set(word, known);
  return known;
}

/**
 * What a query may mean as a number. Hex needs its `0x`, a leading zero, or a digit and a letter.
 * @param {string} query
 * @returns {number[]}
 */
function numbersIn(query) {
  const isHex = /^(0x)?[\da-f]+$/.test(query) && /^0|\d[a-f]|[a-f]\d/.test(query);
  return [/^\d+$/.test(query) ? Number(query) : NaN, isHex ? parseInt(query, 16) : NaN];
}

/**
 * The best match of one word of a query. A number is not looked for inside other words, except in
 * the names of messages, and with `0x` not even there.
 * @param {string} query
 * @param {Terms[]} candidates
 * @param {number} latest The last entry that has the message. What was true before it ranks lower.
 * @returns {Match | undefined}
 */
function bestMatch(query, candidates, latest) {
  const [numbers, isNumber] = [numbersIn(query), /^(0x[\da-f]*|\d+)$/.test(query)];
  /** @type {(source: Source, word: string) => boolean[]} */
  const tests = (source, word) => {
    if (source === "number") return [numbers.includes(Number(word))];
    if (isNumber && (source !== "name" || query.startsWith("0x"))) return [];
    return [word === query, word.startsWith(query), word.includes(query)];
  };
  /** @type {Match | undefined} */
  let best;
  for (const terms of candidates) {
    for (const word of terms.words) {
      const rank = RANKS[terms.source][tests(terms.source, folded(word)).indexOf(true)];
      if (rank === undefined) continue;
      const aged = rank + (covers(terms.versions, latest) ? 0 : 0.5);
      if (!best || aged < best.rank) best = { rank: aged, terms, word };
    }
  }
  return best;
}

/**
 * Why a message is listed, where its row does not show that.
 * @param {Match} match
 * @param {number} latest
 * @returns {string}
 */
function reason({ terms: { source, versions }, word }, latest) {
  const what = source === "number" ? `command ${word}` : `${source}: ${word}`;
  if (!covers(versions, latest)) return `${what}, at ${picker?.options[lastOf(versions)].text}`;
  return ["name", "number", "channel"].includes(source) ? "" : what;
}

/** @type {(versions?: string) => number} */
const lastOf = (versions) => Math.max(...ranges(versions).flat()) - 1;

/**
 * Lists the messages that have every word of a query at one entry of the picker, best first.
 * @param {string} query
 * @param {number} entry
 * @param {string} suffix What each link ends with.
 */
function list(query, entry, suffix) {
  const words = query.split(/\s+/).map(folded).filter(Boolean);
  const ranked = messages.map(({ row, terms }) => {
    const latest = entry || lastOf(row.dataset.versions);
    const candidates = terms.filter(({ versions }) => covers(versions, entry));
    const matches = words.flatMap((word) => bestMatch(word, candidates, latest) ?? []);
    row.hidden = !covers(row.dataset.versions, entry) || matches.length < words.length;
    const reasons = matches.map((match) => reason(match, latest)).filter(Boolean);
    for (const note of all("small", row)) note.textContent = reasons.join("; ");
    // The browser scrolls to the field or the type that was found, and marks it.
    const inner = matches.find(({ terms }) => ["type", "field", "value"].includes(terms.source));
    const mark = inner ? `#:~:text=${encodeURIComponent(inner.word).replaceAll("-", "%2D")}` : "";
    for (const link of all("a[data-page]", row)) {
      link.setAttribute("href", link.dataset.page + suffix + mark);
    }
    return { row, rank: matches.reduce((sum, { rank }) => sum + rank, 0) };
  });
  ranked.sort((a, b) => a.rank - b.rank);
  const body = messages[0]?.row.parentElement;
  if (ranked.some(({ row }, index) => body?.children[index] !== row)) {
    body?.append(...ranked.map(({ row }) => row));
  }
  const shown = ranked.filter(({ row }) => !row.hidden).length;
  for (const count of all("#count")) count.textContent = `${shown} of ${ranked.length} messages`;
}

/** @type {(version: string) => number[]} */
const partsOf = (version) => version.split(".").map(Number);

/** @type {(a: number[], b: number[]) => number} */
const compare = (a, b) => [0, 1, 2, 3].map((at) => (a[at] ?? 0) - (b[at] ?? 0)).find(Boolean) ?? 0;

/**
 * The picker lists only versions at which something changes, and any other has the messages of the
 * one before it. Where builds are numbered, "4.20" stands for the last build of that release.
 * @param {string} version
 * @returns {Resolved}
 */
function resolve(version) {
  if (!picker || !version) return { entry: 0, notice: "" };
  const [asked, end] = [partsOf(version), picker.dataset.end];
  const options = Array.from(picker.options);
  /** @type {(test: (listed: number[]) => boolean) => number} */
  const last = (test) => options.findLastIndex(({ value }) => value && test(partsOf(value)));
  const exact = last((listed) => compare(listed, asked) === 0);
  const build = last((listed) => listed[3] > 0 && asked.every((part, at) => part === listed[at]));
  const before = last((listed) => compare(listed, asked) < 0);

  if (/^\d+(\.\d+){0,3}$/.test(version)) {
    if (exact > 0 || build > 0) return { entry: exact > 0 ? exact : build, notice: "" };
    if (before > 0 && (!end || compare(asked, partsOf(end)) < 0)) {
      const notice = `${version} is not listed. This is ${options[before].text}, the last one before it.`;
      return { entry: before, notice };
    }
  }
  const covered = `from ${options[1].text} ${end ? `to before ${end}` : "on"}`;
  const notice = `There is no version ${version}: the messages are ${covered}. All versions are shown.`;
  return { entry: 0, notice };
}

/** Makes the controls and the page agree with the address. */
function show() {
  const asked = new URLSearchParams(location.search);
  const [query, { entry, notice }] = [asked.get("q") ?? "", resolve(asked.get("version") ?? "")];
  if (search && search.value !== query) search.value = query;
  if (picker) picker.selectedIndex = entry;

  document.body.classList.toggle("picked", entry > 0);
  for (const element of all("#notice")) [element.textContent, element.hidden] = [notice, !notice];
  for (const element of all("[data-versions]")) {
    element.hidden = !covers(element.dataset.versions, entry);
  }
  for (const element of all("#absent")) element.hidden = all("section:not([hidden])").length > 0;
  const suffix = entry > 0 ? `?version=${picker?.value}` : "";
  for (const link of all("a[data-page]")) link.setAttribute("href", link.dataset.page + suffix);
  list(query, entry, suffix);
}

/**
 * Puts a control's value in the address.
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {"pushState" | "replaceState"} how Whether Back undoes it.
 */
function remember(control, how) {
  const address = new URL(location.href);
  if (control.value) address.searchParams.set(control.name, control.value);
  else address.searchParams.delete(control.name);
  history[how](null, "", address);
}

for (const control of [search, picker]) {
  // The form restores nothing, so a value is one that was given before this script had loaded.
  if (control?.value) remember(control, "replaceState");
  control?.addEventListener("input", () => {
    remember(control, control === picker ? "pushState" : "replaceState");
    show();
  });
}
addEventListener("popstate", show);
addEventListener("pageshow", show);
show();
