import { Client } from '../api/client.js';
import { ApiKey } from '../api/key.js';
import { askForKey } from './dialogs.js';
import { clearTemporaryError, onKeyButton, say } from './notice.js';

/**
 * A client that asks the user for a key, and tells them of an outage.
 * @param {() => void} resume takes up what an outage or a missing key had stopped
 */
export function connect(resume) {
  const key = new ApiKey(askForKey);
  onKeyButton(async () => (await key.ask()) && resume());
  const client = new Client(key, {
    onBusy: (seconds) => say(`The service is busy. Trying again in ${seconds} s.`),
    onAnswer: clearTemporaryError,
    onRecovery: resume,
  });
  return { client, key };
}
