// Search and the version picker. Both live in the page's address, so that links keep them and
// nothing is fetched or stored.
"use strict";

const search = document.getElementById("search");
const picker = document.getElementById("version");
const all = (selector) => [...document.querySelectorAll(selector)];

// `data-versions` lists half-open ranges of the picker's entries, as in "1-4 6-9".
function inVersion(element) {
  const entry = picker ? picker.selectedIndex : 0;
  return entry === 0 || element.dataset.versions.split(" ").some((range) => {
    const [from, until] = range.split("-").map(Number);
    return from <= entry && entry < until;
  });
}

function update() {
  document.body.classList.toggle("picked", Boolean(picker?.value));
  for (const element of all("[data-versions]")) element.hidden = !inVersion(element);

  const words = search.value.toLowerCase().split(/\s+/);
  const messages = all("[data-search]");
  for (const row of messages) {
    row.hidden = !inVersion(row) || !words.every((word) => row.dataset.search.includes(word));
  }
  const shown = messages.filter((row) => !row.hidden).length;
  for (const count of all("#count")) count.textContent = `${shown} of ${messages.length} messages`;
  for (const notice of all("#absent")) notice.hidden = all("section:not([hidden])").length > 0;

  const version = picker?.value ? `?version=${picker.value}` : "";
  for (const link of all("a[data-page]")) link.href = link.dataset.page + version;
}

function remember() {
  const address = new URL(location.href);
  for (const control of [search, picker].filter(Boolean)) {
    if (control.value) address.searchParams.set(control.name, control.value);
    else address.searchParams.delete(control.name);
  }
  history.replaceState(null, "", address);
}

// The picker lists only versions at which something changes. Any other gets the one before it.
function pick(version) {
  const reached = ({ value }) => value.localeCompare(version, "en", { numeric: true }) <= 0;
  picker.selectedIndex = [...picker.options].findLastIndex(reached);
}

if (search) {
  const asked = new URLSearchParams(location.search);
  search.value = asked.get("q") ?? "";
  if (picker) pick(asked.get("version") ?? "");
  search.form.addEventListener("input", () => { update(); remember(); });
  update();
}
