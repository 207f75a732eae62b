import { element } from '../dom.js';
import { showSummary } from '../panels/results.js';

/** @import { FleetReply } from './plan.js' */

const MAX_ROBOTS_NAMED = 8;

const { format } = new Intl.NumberFormat('en', { maximumFractionDigits: 1 });
const listFormat = new Intl.ListFormat('en-GB');

/** @param {number[]} indexes */
function robotsText(indexes) {
  const more = indexes.length > MAX_ROBOTS_NAMED ? [`${indexes.length - MAX_ROBOTS_NAMED} more`] : [];
  const numbers = indexes.slice(0, MAX_ROBOTS_NAMED).map((index) => String(index + 1));
  return `${indexes.length > 1 ? 'robots' : 'robot'} ${listFormat.format([...numbers, ...more])}`;
}

/** The robots that do not reach their goals. In a partial plan, some of `stuckAgents` may. @param {FleetReply} reply */
export function stuckIn({ agents, stuckAgents = [] }) {
  return agents.length ? [...agents.keys()].filter((index) => agents[index].reached === false) : stuckAgents;
}

/** Shows a fleet's verdict and figures. @param {FleetReply} reply @param {boolean} skipsStops */
export function showFleetResult(reply, skipsStops) {
  const { status, budget, optimal, cost, lowerBound, makespan, agents, unreachableAgents = [], stats } = reply;
  const [tone, verdict] = {
    found: optimal ? ['good', 'Least-cost plan'] : ['fair', 'A plan without collisions'],
    unsolvable: ['bad', 'No plan exists for all robots'],
    over_budget: ['bad', 'No plan was found for all robots'],
  }[status];
  const stuck = stuckIn(reply);
  const remarks = [
    status === 'found' && !optimal && cost && lowerBound && `at most ${format(100 * (cost / lowerBound - 1))}% above the least`,
    stuck.length && `${robotsText(stuck)} ${stuck.length > 1 ? 'are' : 'is'} stuck`,
    unreachableAgents.length && `${robotsText(unreachableAgents)} cannot finish even alone`,
    status === 'over_budget' && (budget === 'expansions' ? 'try fewer robots' : `ran out of ${budget}`),
    skipsStops && 'with this choice of Goals, the stops are left out',
  ];
  const figures = [
    { id: 'cost', title: 'Sum of costs', value: cost, format },
    { id: 'bound', title: 'Lower bound', value: status === 'unsolvable' ? undefined : lowerBound, format },
    { id: 'makespan', title: 'Makespan', value: makespan, format },
    { id: 'agents', title: 'Robots', value: agents.length || undefined, format },
    { id: 'time', title: 'Time, ms', value: stats.elapsedMicros / 1000, format },
  ];
  showSummary({ verdict: element('span', { className: `verdict ${tone}` }, verdict), remarks, figures });
}
