// Files and text that are picked, dropped or pasted, on the page for mazes and on that for graphs.
import { byId, isTyping, onClick } from '../dom.js';
import { linkIn } from '../store/link.js';
import { showError } from './notice.js';

/** Far above what the service takes by default. It keeps a film that was dropped by mistake out of memory. */
const MAX_MEBIBYTES = 256;

/** @param {File} file */
export const isPicture = ({ name, type }) => type.startsWith('image/') || /\.(png|jpe?g|gif|bmp|p[bgp]m)$/i.test(name);

/** @param {(files: File[]) => void} take @param {string} pastedName of the file that is made of pasted text */
export function onTransfer(take, pastedName) {
  /** @param {DataTransfer} transfer */
  function takeFiles({ items, files }) {
    const folder = [...items].map((item) => item.webkitGetAsEntry()).find((entry) => entry?.isDirectory);
    if (folder) showError(new Error(`“${folder.name}” is a folder. Drop the files that are in it.`));
    else take([...files]);
  }

  onPick('open-file', 'file', take);
  document.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    document.body.classList.add('dropping');
  });
  document.addEventListener('dragleave', () => document.body.classList.remove('dropping'));
  document.addEventListener('drop', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    document.body.classList.remove('dropping');
    takeFiles(event.dataTransfer);
  });
  document.addEventListener('paste', (event) => {
    if (isTyping(event) || !event.clipboardData) return;
    const { files } = event.clipboardData;
    const text = event.clipboardData.getData('text/plain');
    // A spreadsheet puts a picture of the copied cells beside their text. Beside a copied file, the text is only its name.
    const isPictureOfText = files.length === 1 && isPicture(files[0]) && /[\t\n]/u.test(text.replace(/\r?\n$/u, ''));
    if (files.length && !isPictureOfText) takeFiles(event.clipboardData);
    else takeText(text, take, pastedName);
  });
}

/** Follows a shared link, and treats any other text as a file. @param {string} text @param {(files: File[]) => void} take @param {string} name */
export function takeText(text, take, name) {
  const link = linkIn(text);
  if (link) location.assign(link);
  else if (text) take([new File([text], name)]);
}

/** @param {string} buttonId @param {string} inputId @param {(files: File[]) => void} action */
export function onPick(buttonId, inputId, action) {
  const picker = byId(inputId, HTMLInputElement);
  onClick(buttonId, () => picker.click());
  picker.addEventListener('change', () => {
    action([...(picker.files ?? [])]);
    picker.value = '';
  });
}

/** A browser refuses to send a file that changed on disk after it was chosen, so the page keeps a copy. @param {File} file */
export async function copyOf(file) {
  if (file.size > MAX_MEBIBYTES * 2 ** 20) throw new Error(`“${file.name}” is over ${MAX_MEBIBYTES} MiB, too large to open.`);
  try {
    return new File([await file.arrayBuffer()], file.name);
  } catch {
    throw new Error(`“${file.name}” cannot be read. It may have been changed or moved, or be a folder. Open it again.`);
  }
}
