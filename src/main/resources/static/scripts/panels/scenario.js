import { byId } from '../dom.js';
import { placeAgents } from '../fleet/scenario.js';

/** @import { Scenario } from '../fleet/scenario.js' */
/** @import { Editor } from '../maze/editor.js' */
/** @import { Maze } from '../maze/maze.js' */
/** @import { Opening } from '../workspace.js' */

const FIRST_COUNT = 20;

/** Lets the user choose how many agents of a Moving AI scenario are on its map. */
export class ScenarioPanel {
  #count = byId('scenario-count', HTMLInputElement);
  /** @type {WeakMap<Maze, Scenario>} */
  #scenarios = new WeakMap();
  #editor;

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    this.#count.addEventListener('change', () => {
      const scenario = this.#scenarios.get(editor.maze);
      if (scenario && this.#count.reportValidity()) editor.edit((maze) => placeAgents(maze, scenario, this.#count.valueAsNumber));
    });
  }

  /** @param {Opening} opening of a map @param {Scenario} scenario @returns {Opening} */
  join(opening, scenario) {
    placeAgents(opening.maze, scenario, FIRST_COUNT);
    this.#scenarios.set(opening.maze, scenario);
    return { ...opening, title: `${opening.title}, ${scenario.name}`, suggestion: `${opening.suggestion}&problem=fleet` };
  }

  refresh() {
    const { maze } = this.#editor;
    const scenario = this.#scenarios.get(maze);
    byId('scenario', HTMLElement).hidden = !scenario;
    if (!scenario) return;
    byId('scenario-size', HTMLElement).textContent = this.#count.max = String(scenario.agents.length);
    this.#count.valueAsNumber = maze.starts.length;
  }
}
