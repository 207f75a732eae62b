import { element } from '../dom.js';
import { copyText } from './dialogs.js';
import { say } from './notice.js';

/**
 * The order of visits as an exam's key writes it, with a line for each round.
 * @param {string[][]} rounds @param {boolean} isTruncated
 */
export function visitOrderOf(rounds, isTruncated) {
  const lines = rounds.map((names) => names.join(', '));
  const copy = async () => (await copyText(lines.join('\n'))) && say('Order of visits copied.');
  const title = `Order of visits${lines.length > 1 ? ', by round' : ''}${isTruncated ? ` (the first ${rounds.flat().length})` : ''}`;
  return element(
    'div',
    { id: 'visit-order' },
    element('h3', {}, title),
    element('ol', { tabIndex: 0, ariaLabel: 'Order of visits' }, ...lines.map((line) => element('li', {}, line))),
    element('button', { type: 'button', ariaLabel: 'Copy the order of visits', onclick: copy }, 'Copy'),
  );
}
