// Gives each notebook its veils and folds, and JupyterLab our commands. docs/slides.md describes them.
import { Deck } from "./deck.js";
import { NotebookVeils } from "./notebook-veils.js";
import { SavedChoices } from "./saved-choices.js";

const ID = "puzzlelib:lessons";

function activate(app) {
  const choices = new SavedChoices(app.serviceManager.settings, ID);
  const veilsOf = new WeakMap();
  let deck = null;

  app.docRegistry.addWidgetExtension("Notebook", {
    createNew(panel) {
      veilsOf.set(panel, new NotebookVeils(panel, choices, app.commands));
    },
  });

  function addCommand(name, label, act) {
    const isEnabled = () => veilsOf.has(app.shell.currentWidget);
    app.commands.addCommand(`puzzlelib:${name}`, {
      label,
      caption: label,
      describedBy: { args: { type: "object", properties: {} } },
      isEnabled,
      async execute() {
        if (!isEnabled()) return;
        const panel = app.shell.currentWidget;
        await panel.context.ready;
        await act(veilsOf.get(panel), panel);
        await choices.saved;
      },
    });
  }

  function present(veils, notebook, cellIndex) {
    deck?.stop();
    deck = new Deck(notebook, veils, app.commands);
    return deck.start(cellIndex);
  }

  addCommand("present", "Present as Slides", (veils, { content }) => present(veils, content, 0));
  addCommand("present-from-here", "Present from This Cell", (veils, { content }) =>
    present(veils, content, content.activeCellIndex),
  );
  addCommand("skip-predictions", "Skip All Predictions", (veils) => veils.skipAll());
  addCommand("ask-again", "Ask the Predictions Again", (veils) => veils.askAgain());

  app.shell.currentChanged?.connect(() => {
    app.commands.notifyCommandChanged("puzzlelib:present");
    if (app.shell.currentWidget?.content !== deck?.notebook) deck?.stop();
  });
}

export const plugin = { id: ID, autoStart: true, activate };
