// Keeps unsaved text in the browser. A tab has its own; a new tab starts from the latest.

const FORMAT = 1;
const STORES = ["sessionStorage", "localStorage"];

export function loadDraft(id) {
  for (const store of STORES) {
    try {
      const draft = JSON.parse(window[store].getItem(`draft:${id}`));
      if (draft?.format === FORMAT && typeof draft.text === "string") return draft;
    } catch {
      // Storage is switched off, or holds something else.
    }
  }
  return null;
}

/** Store a draft, or remove it if it is null. Returns whether it will survive a reload. */
export function storeDraft(id, draft) {
  const kept = STORES.filter((store) => {
    try {
      if (draft) window[store].setItem(`draft:${id}`, JSON.stringify({ format: FORMAT, ...draft }));
      else window[store].removeItem(`draft:${id}`);
      return true;
    } catch {
      return false;
    }
  });
  return kept.length > 0;
}
