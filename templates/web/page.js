// Every page works without this. It only swaps the page in place, so that a reroll keeps your scroll and focus.
"use strict";

const POLL_MILLISECONDS = 400;
let busy = false;

async function swap(address, options, focusId) {
  busy = true;
  try {
    const response = await fetch(address, options);
    if (response.redirected) return location.assign(response.url);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const main = page.querySelector("main");
    main.classList.add("settled");
    document.querySelector("main").replaceWith(main);
    document.title = page.title;
    (main.querySelector("[autofocus]") || document.getElementById(focusId))?.focus();
    poll();
  } catch {
    const message = "npcgen is not answering. Start it again with “npcgen serve”; what you typed is still here.";
    const said = Object.assign(document.createElement("p"), { className: "error toast", role: "alert", textContent: message });
    document.querySelector("main").append(said);
  } finally {
    busy = false;
  }
}

function poll() {
  if (document.querySelector("[data-poll]")) setTimeout(() => swap(location.href), POLL_MILLISECONDS);
}

document.addEventListener("submit", (event) => {
  const form = event.target, button = event.submitter;
  if (!form.hasAttribute("data-live")) return;
  event.preventDefault();
  const editor = form.querySelector(".editor textarea");
  const leaving = editor && !["save", "cancel"].includes(button?.name);
  if (busy || (leaving && editor.value !== editor.defaultValue && !confirm("Leave what you typed unsaved?"))) return;
  const fields = new URLSearchParams(new FormData(form, button));
  const address = form.getAttribute("action"), focusId = button?.dataset.then || button?.id;
  if (form.method === "post") swap(address, { method: "POST", body: fields }, focusId);
  else swap(`${address}?${fields}`, {}, focusId);
});

document.addEventListener("keydown", (event) => {
  if (!event.target.matches(".editor textarea") || event.isComposing) return;
  const saves = event.key === "Enter" && (event.target.dataset.field !== "notes" || event.ctrlKey || event.metaKey);
  if (saves || event.key === "Escape") {
    event.preventDefault();
    document.getElementById(saves ? "save" : "cancel").click();
  }
});

document.addEventListener("dragover", (event) => {
  if (document.querySelector("[data-drop]") && event.dataTransfer.types.includes("Files")) event.preventDefault();
});

document.addEventListener("drop", (event) => {
  const form = document.querySelector("[data-drop]");
  if (!form || !event.dataTransfer.files.length) return;
  event.preventDefault();
  form.elements.file.files = event.dataTransfer.files;
  form.submit();
});

poll();
