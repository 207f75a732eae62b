const ITEM = 'mazeway.key';

/** The API key. It is kept until the tab closes. */
export class ApiKey {
  #ask;
  /** @type {Promise<boolean> | null} */
  #question = null;
  #wasDeclined = false;

  /** @param {(wasWrong: boolean) => Promise<string | null>} ask resolves to null if the user declines */
  constructor(ask) {
    this.#ask = ask;
  }

  get value() {
    return sessionStorage.getItem(ITEM);
  }

  /**
   * Whether there is another key to try. A user who declined is not asked again at every edit.
   * @param {string | null} refused
   */
  async replace(refused) {
    if (this.value !== null && this.value !== refused) return true;
    sessionStorage.removeItem(ITEM);
    return !this.#wasDeclined && this.ask(refused !== null);
  }

  /** Calls that are refused together share one question. */
  ask(wasWrong = false) {
    this.#question ??= this.#ask(wasWrong).then((key) => {
      this.#question = null;
      this.#wasDeclined = !key;
      if (key) sessionStorage.setItem(ITEM, key);
      return Boolean(key);
    });
    return this.#question;
  }
}
