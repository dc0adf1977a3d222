// What the user typed, kept in the browser for each problem.

/** @param {string} problem its title */
export function draftsFor(problem) {
  /** @type {Map<string, string>} for where the browser's storage is full or turned off */
  const session = new Map();
  const keyOf = (/** @type {string} */ name) => `gauntlet/${problem}/${name}`;
  return {
    /** @param {string} name */
    get(name) {
      try {
        return session.get(name) ?? localStorage.getItem(keyOf(name));
      } catch {
        return null;
      }
    },
    /**
     * @param {string} name
     * @param {string} text
     */
    set(name, text) {
      session.set(name, text);
      try {
        localStorage.setItem(keyOf(name), text);
      } catch {
        // The draft then lasts until the page is closed.
      }
    },
  };
}
