// Progress kept in the browser, where the browser allows it.

class Keeper {
  constructor() {
    this.failing = false;
  }

  /** @param {string} key */
  read(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  /**
   * A failure is told once, and play goes on.
   * @param {string} key @param {string} value
   * @returns {Line[]} What to tell the player.
   */
  write(key, value) {
    const wasFailing = this.failing;
    try {
      localStorage.setItem(key, value);
      this.failing = false;
    } catch {
      this.failing = true;
    }
    if (!this.failing || wasFailing) return [];
    return [say("This browser will not keep your game. It lasts until you close the page.")];
  }
}
